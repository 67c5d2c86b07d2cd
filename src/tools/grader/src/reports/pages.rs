//! The feedback for each student, and the summary for the teacher.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use minijinja::{Environment, Value, context};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::lesson::Lesson;
use crate::marking::Outcome;
use crate::results::{Row, Sheet};
use crate::submission::pictures;
use crate::text::rounded;

const MAX_BARS: usize = 21;
const MAX_MISTAKES: usize = 10;

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.add_filter("number", |value: f64| rounded(value, 2).to_string());
    for (name, text) in [
        ("page.html", include_str!("../../templates/page.html")),
        (
            "feedback.html",
            include_str!("../../templates/feedback.html"),
        ),
        ("summary.html", include_str!("../../templates/summary.html")),
    ] {
        templates.add_template(name, text).expect("it is valid");
    }
    templates
});

pub fn path(row: &Row, sheet: &Sheet) -> String {
    format!("feedback/{}/{}.html", row.folder, sheet.lesson)
}

pub fn feedback(row: &Row, sheet: &Sheet) -> Result<String> {
    let open = sheet.marks.iter().filter(|mark| mark.is_open());
    let open: f64 = open.map(|mark| mark.question.points).sum();
    let values = context! { name => row.name, record => sheet.record, sheet, open };
    Ok(TEMPLATES.get_template("feedback.html")?.render(values)?)
}

pub fn summary(rows: &[Row], lessons: &[Lesson]) -> Result<String> {
    let count = rows.first().map_or(0, |row| row.sheets.len());
    let sections = Vec::from_iter((0..count).map(|at| section(rows, at, lessons)));
    let students = rows.iter().map(|row| {
        let scores = row.sheets.iter().map(|sheet| {
            let is_shown = !sheet.is_blank() && !sheet.teacher.is_excused;
            context! { link => link(row, sheet), score => is_shown.then_some(sheet.score) }
        });
        context! { name => row.name, notes => row.notes, scores => Vec::from_iter(scores) }
    });
    let values = context! { sections, students => Vec::from_iter(students) };
    Ok(TEMPLATES.get_template("summary.html")?.render(values)?)
}

fn link(row: &Row, sheet: &Sheet) -> Option<String> {
    let encoded = utf8_percent_encode(&path(row, sheet), NON_ALPHANUMERIC).to_string();
    sheet.has_page.then(|| encoded.replace("%2F", "/"))
}

fn section(rows: &[Row], index: usize, lessons: &[Lesson]) -> Value {
    let (all, first) = (
        rows.iter().map(|row| (row, &row.sheets[index])),
        &rows[0].sheets[index],
    );
    let is_marked = |x: &Sheet| !x.is_waiting && x.record.is_some_and(|x| !x.answers.is_empty());
    let marked = Vec::from_iter(all.clone().filter(|(_, sheet)| is_marked(sheet)));
    let count = |test: fn(&Sheet) -> bool| all.clone().filter(|(_, sheet)| test(sheet)).count();
    let mut scores = Vec::from_iter(
        marked
            .iter()
            .filter(|x| !x.1.teacher.is_excused)
            .map(|x| x.1.score),
    );
    scores.sort_by(f64::total_cmp);
    let out_of: f64 = first.marks.iter().map(|mark| mark.question.points).sum();
    let width = out_of as usize / MAX_BARS + 1;
    let in_bar = |low| {
        scores
            .iter()
            .filter(|&&x| x.min(out_of) as usize / width * width == low)
            .count()
    };
    let bars = Vec::from_iter(
        (0..=out_of as usize)
            .step_by(width)
            .map(|low| (low, in_bar(low))),
    );

    let (mut exercises, mut mistakes) = (Vec::new(), BTreeMap::<_, usize>::new());
    for (at, question) in first.marks.iter().map(|mark| mark.question).enumerate() {
        let marks = marked.iter().map(|(_, sheet)| &sheet.marks[at]);
        let (passed, failed): (Vec<_>, Vec<_>) = marks
            .clone()
            .partition(|x| x.value == Some(question.points));
        let with = |outcome| {
            failed
                .iter()
                .filter(|x| x.answer.outcome == outcome)
                .count()
        };
        let title = question.title.trim_start_matches("Exercise ");
        for mark in failed
            .iter()
            .filter(|x| !x.is_open() && !x.answer.mistake.is_empty())
        {
            *mistakes.entry((title, &mark.answer.mistake)).or_default() += 1;
        }
        let answers = marked
            .iter()
            .filter(|_| question.written)
            .map(|(row, sheet)| {
                context! { name => row.name, link => link(row, sheet), mark => sheet.marks[at] }
            });
        // A lesson that is kept elsewhere is quoted only by the runs that name it.
        let lesson = lessons
            .iter()
            .find(|x| x.stem == first.lesson && x.questions.contains(question));
        let quoted = lesson.filter(|_| question.written).map(|lesson| {
            let (solved, place) = (lesson.source.solved(), question.place);
            let cells = [&solved.cells[place.saturating_sub(1)], &solved.cells[place]];
            cells.map(|cell| context! { text => cell.source, pictures => pictures(&[cell]) })
        });
        exercises.push(context! {
            question, title, quoted,
            passed => passed.len(),
            failed => [Outcome::Wrong, Outcome::NotCompiled, Outcome::NotAttempted].map(with),
            values => Vec::from_iter(marks.flat_map(|mark| mark.value)),
            answers => Vec::from_iter(answers),
        });
    }
    let mut mistakes = Vec::from_iter(mistakes);
    mistakes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    mistakes.truncate(MAX_MISTAKES);
    let (doubtful, waiting) = (count(|x| x.doubt.is_some()), count(|x| x.is_waiting));
    let missing = count(|x| x.is_missing) - doubtful;
    let middle = |at: usize| scores.get(at / 2).copied().unwrap_or(0.0);
    context! {
        out_of, bars, exercises, mistakes, missing, doubtful, waiting,
        lesson => first.lesson,
        marked => marked.len(),
        unreadable => rows.len() - marked.len() - missing - doubtful - waiting,
        late => count(|x| x.record.is_some_and(|x| x.late)),
        mean => rounded(scores.iter().sum::<f64>() / scores.len().max(1) as f64, 1),
        median => (middle(scores.len().saturating_sub(1)) + middle(scores.len())) / 2.0,
    }
}
