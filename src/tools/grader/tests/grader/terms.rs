//! A term on each platform: two assignments, a group, a late file, a regrade and a changed roster.

use crate::*;

impl Desk {
    /// With a second lesson, `exam.ipynb`.
    fn for_term() -> Self {
        let desk = Self::new();
        desk.write("exam.ipynb", desk.read("quiz.ipynb"));
        desk
    }

    fn download(&self, name: &str, files: &[(&str, &str)]) {
        let works = Vec::from_iter(files.iter().map(|(name, source)| (*name, work(source))));
        let files = Vec::from_iter(works.iter().map(|(name, work)| (*name, work.as_bytes())));
        self.write(name, zipped(&files));
    }

    fn exam(&self, arguments: &str) -> String {
        (self.run(&format!("grade {arguments} exam.ipynb --no-clippy"))).unwrap()
    }

    #[track_caller]
    fn assert_gradebook(&self, lines: &[&str]) {
        assert_eq!(
            Vec::from_iter(self.read("grades/gradebook.csv").lines()),
            lines
        );
    }

    /// The files in a lesson's zip of feedback.
    fn returned(&self, lesson: &str) -> BTreeMap<String, String> {
        let file = fs::File::open(self.path(&format!("grades/feedback-{lesson}.zip"))).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        let count = zip.len();
        let read = |at| {
            let file = zip.by_index(at).unwrap();
            (
                file.name().to_owned(),
                std::io::read_to_string(file).unwrap(),
            )
        };
        (0..count).map(read).collect()
    }
}

#[test]
fn a_term_on_canvas() {
    let desk = Desk::for_term();
    let export = "\u{feff}Student,ID,SIS Login ID,Section,Essay (6),Quiz (7),Exam (8),Final Score\n\
        ,,,,,Manual Posting,,\n    Points Possible,,,,5.00,\"1,000.00\",6.00,(read only)\n\
        One,101,a,A,4.00,,,80.00\n\"छात्र, एक\",102,b,A,3.00,,,60.00\nThree,103,c,A,,,,\nFour,104,d,A,,EX,,\n";
    let (head, first) = ("Student,ID,SIS Login ID,Section", "One,101,a,A");
    desk.write("export.csv", export);
    // The second upload is named as Blackboard would name a classmate's.
    let named = "छात्रएक_102_5002_HW_c_attempt_2030-01-31-18-05-00_hw.ipynb";
    desk.download("1.zip", &[("one_101_5001_hw.ipynb", WRONG), (named, RIGHT)]);
    let said = desk.grade("1.zip --roster export.csv").unwrap();
    assert_has(&said, "quiz: 2 matched, 2 missing, 0 in doubt");
    assert_has(&said, "column \"Quiz (7)\", out of 1000, scaled from 3");
    let quiz = |one, three| {
        desk.assert_gradebook(&[
            &format!("{head},Quiz (7)"),
            "    Points Possible,,,,1000",
            &format!("{first},{one}"),
            "\"छात्र, एक\",102,b,A,1000",
            &format!("Three,103,c,A,{three}"),
        ])
    };
    quiz("0", "0");
    let returned = desk.returned("quiz");
    assert_eq!(returned.len(), 2);
    let page: Value = serde_json::from_str(&returned["student_102_5002_feedback.ipynb"]).unwrap();
    assert_has(&page["cells"][0]["outputs"][0].to_string(), "Score: 3 / 3");

    desk.write("mail/Three.ipynb", work(RIGHT));
    desk.write(
        "grades/overrides.csv",
        format!("{OVERRIDES}Three,total,90%,\n101,double,1.5,"),
    );
    assert_has(&desk.grade("mail").unwrap(), "It lacks those of Three");
    quiz("500", "900");

    // Three has left, and a namesake has come. The group's file carries One's id.
    desk.write("export.csv", export.replace("Three,103,c", "Three,105,e"));
    desk.download("2.zip", &[("teamred_101_5003_hw.ipynb", RIGHT)]);
    let said = desk.exam("2.zip --roster export.csv");
    assert_has(&said, "exam: 1 matched, 0 missing, 3 in doubt");
    desk.assert_gradebook(&[
        &format!("{head},Exam (8)"),
        "    Points Possible,,,,6",
        &format!("{first},6"),
    ]);
    assert!(!desk.path("grades/feedback-exam.zip").exists());
    assert_has(
        &desk.scores(),
        "One: 4.5, Three: , Three (not on the roster): ",
    );
    assert_eq!(desk.column("quiz/double")["Three"], "0");
    assert_has(&desk.column("notes")["Four"], "a file looks like a group's");
}

#[test]
fn a_term_on_moodle() {
    let desk = Desk::for_term();
    let worksheet = |group: &str, students: &[&str]| {
        let rows = students
            .iter()
            .map(|x| format!("Participant {x},,100.00,Yes,-,-,Well done\n"));
        let headings = format!(
            "\u{feff}Identifier,Full name,Email address,Status,{group}Grade,Maximum Grade,Grade \
             can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
        );
        headings + &String::from_iter(rows)
    };
    let head = "Identifier,Full name,Email address,Last modified (grade),Grade";
    let first = [
        "11,Same,a@example.com,Submitted for grading - 2 hours late",
        "12,Same,b@example.com,Submitted for grading",
        "13,Three,c@example.com,No submission",
        "14,Four,d@example.com,Submitted for grading",
    ];
    desk.write("1.csv", worksheet("", &first));
    desk.download(
        "1.zip",
        &[
            ("Same_11_assignsubmission_file/a.ipynb", RIGHT),
            ("Same_12_assignsubmission_file/a.ipynb", WRONG),
        ],
    );
    let again = "download it again";
    assert!(!desk.grade("1.zip --roster 1.csv").unwrap().contains(again));
    let quiz = |three| {
        desk.assert_gradebook(&[
            head,
            "Participant 11,Same,a@example.com,-,100",
            "Participant 12,Same,b@example.com,-,0",
            &format!("Participant 13,Three,c@example.com,-,{three}"),
            "Participant 14,Four,d@example.com,-,",
        ])
    };
    quiz("0");
    assert_eq!(desk.column("late")["Same (a@example.com)"], "late");
    let returned = desk.returned("quiz");
    assert_has(
        &returned["student_11_assignsubmission_file_/quiz.html"],
        "Score: 3 / 3",
    );
    assert_has(
        &returned["student_12_assignsubmission_file_/quiz.html"],
        "Score: 0 / 3",
    );

    // Version 2 stored only the name and the number.
    for file in fs::read_dir(desk.path("grades/.records")).unwrap() {
        let path = file.unwrap().path();
        let mut record = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap_or(Value::Null);
        if let Some(Value::Object(sender)) = record.get_mut("sender") {
            sender.retain(|key, _| key == "name" || key == "id");
            record.as_object_mut().unwrap().remove("owner").unwrap();
            fs::write(path, record.to_string()).unwrap();
        }
    }

    // The group's number is that of a participant who is not in it.
    desk.download(
        "2.zip",
        &[("Team RedAB_23_assignsubmission_file/a.ipynb", RIGHT)],
    );
    assert_has(&desk.exam("2.zip"), "gradebook.csv can't take exam");
    desk.assert_gradebook(&[]);
    let second = [
        "21,Same,b@example.com,Submitted for grading,Team_Red/A:B",
        "22,Renamed,a@example.com,Submitted for grading,Team_Red/A:B",
        "23,Three,c@example.com,No submission,Team Blue",
    ];
    desk.write("2.csv", worksheet("Group,", &second));
    assert_has(
        &desk.exam("2.zip --roster 2.csv"),
        "2 matched, 1 missing, 0 in doubt",
    );
    desk.assert_gradebook(&[
        head,
        "Participant 21,Same,b@example.com,-,100",
        "Participant 22,Renamed,a@example.com,-,100",
        "Participant 23,Three,c@example.com,-,0",
    ]);
    assert!(!desk.path("grades/feedback-exam.zip").exists());
    assert_eq!(desk.scores(), "Renamed: 6, Same: 3, Three: 0");
    assert_has(&desk.exam("2.zip --regrade all"), again);

    // The first assignment's marks never go into the second's worksheet.
    desk.write("mail/Three.ipynb", work(RIGHT));
    assert_has(
        &desk.grade("mail").unwrap(),
        "gradebook.csv can't take quiz",
    );
    desk.grade("mail --roster 1.csv").unwrap();
    quiz("100");
}

#[test]
fn a_term_on_blackboard() {
    let desk = Desk::for_term();
    let utf16 = |text: &str| {
        let marked = format!("\u{feff}{text}");
        Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let (quiz, exam) = (
        "Quiz [Total Pts: 6 Score] |7",
        "Exam [Total Pts: 20 Percentage] |8",
    );
    let head = "Last Name\tFirst Name\tUsername";
    let export = format!(
        "{head}\tLast Access\t{quiz}\t{exam}\nA\tX\tone_two\t\tNeeds Grading\t\nB\tX\ttwo\t\t\t\n"
    );
    let assert_gradebook = |column: &str, rows: &str| {
        let written = fs::read(desk.path("grades/gradebook.csv")).unwrap();
        let expected = format!("{head}\t{column}\n{rows}").replace('\n', "\r\n");
        assert_eq!(written, utf16(&expected));
    };
    desk.write("export.xls", utf16(&export));
    desk.download(
        "1.zip",
        &[("HW_one_two_attempt_2030-01-31-18-05-00_hw.ipynb", RIGHT)],
    );
    // Without a roster the login is misread, and the roster then mends that.
    desk.grade("1.zip").unwrap();
    desk.grade("1.zip --roster export.xls").unwrap();
    assert_gradebook(quiz, "A\tX\tone_two\t6\nB\tX\ttwo\t0\n");

    desk.download(
        "late.zip",
        &[("HW_two_attempt_2030-02-03-09-00-00_hw.ipynb", RIGHT)],
    );
    desk.write("grades/overrides.csv", format!("{OVERRIDES}two,total,-1,"));
    desk.grade("late.zip --regrade two").unwrap();
    assert_gradebook(quiz, "A\tX\tone_two\t6\nB\tX\ttwo\t4\n");

    desk.write("export.xls", utf16(&format!("{export}C\tX\tthree\t\t\t\n")));
    desk.download(
        "2.zip",
        &[
            (
                "Exam_2_Team Red_attempt_2030-03-01-09-00-00_hw.ipynb",
                RIGHT,
            ),
            ("Exam_2_three_attempt_2030-03-01-09-00-00_hw.ipynb", RIGHT),
        ],
    );
    let refused = desk.run("grade 2.zip exam.ipynb --roster export.xls");
    assert_has(&refused.unwrap_err(), "add --maximum");
    let said = desk.exam("2.zip --roster export.xls --maximum 20");
    assert_has(&said, "nobody gets 0 for missing work: Team Red");
    assert_gradebook(exam, "C\tX\tthree\t20\n");

    let rows = "two,total,-1,\nTeam Red,exam,EX,\ntwo,exam,3,";
    desk.write("grades/overrides.csv", format!("{OVERRIDES}{rows}"));
    desk.exam("2.zip");
    assert_gradebook(exam, "A\tX\tone_two\t0\nB\tX\ttwo\t20\nC\tX\tthree\t20\n");
}

#[test]
fn a_column_that_holds_something_is_filled_only_when_named_and_keeps_its_letters() {
    let desk = Desk::new();
    desk.write("in/One.ipynb", work(RIGHT));
    desk.write("in/Two.ipynb", work(RIGHT));
    let export = "First name,Last name,Email address,Assignment: Quiz 1 (Percentage),\
        Course total (Real),Last downloaded from this course\n\
        ,One,a@example.com,40.00 %,4,1\n,Two,b@example.com,-,-,1\n";
    desk.write("export.csv", export);
    let said = desk.grade("in --roster export.csv").unwrap_err();
    assert_has(&said, "in the column \"quiz\": look up that item's points");
    let said = desk.grade("in --roster export.csv --column t").unwrap_err();
    assert_has(&said, "must name one column");
    desk.grade("in --roster export.csv --column quiz --maximum 12")
        .unwrap();
    assert_has(&desk.grade("in").unwrap(), "holds something else: One");
    desk.assert_gradebook(&[
        "First name,Last name,Email address,Assignment: Quiz 1 (Percentage)",
        ",Two,b@example.com,12",
    ]);
}

#[test]
fn overrides_follow_a_regrade_and_keep_their_meaning() {
    let desk = Desk::for_term();
    for name in ["One", "Two", "Three"] {
        desk.write(&format!("in/{name}.ipynb"), work(WRONG));
    }
    desk.write("roster.csv", "name,id\nOne,1\nTwo,2\nThree,3\nAbsent,4");
    desk.grade("in --roster roster.csv").unwrap();
    let rows = "My marks\nComment,Private,Mark,Exercise,Student\n\
        Late.,SECRET,-2,total,One\n,,2,total,Two\n,,50%,total,all\n";
    desk.write("grades/overrides.csv", rows);
    desk.grade("in").unwrap();
    assert_eq!(desk.scores(), "Absent: 0, One: 0, Three: 0, Two: 2");
    assert!(desk.page("One").contains("Late.") && !desk.page("One").contains("SECRET"));

    desk.write("grades/overrides.csv", format!("{rows},,3,double,all"));
    assert_has(
        &desk.grade("in").unwrap(),
        "Two: the marks for quiz have changed from 0 to 3",
    );
    assert_eq!(desk.scores(), "Absent: 0, One: 1, Three: 1.5, Two: 2");
    assert_has(&desk.page("One"), "Your teacher lowered it from 3.");

    let total = [
        answer("total", SOLVED),
        check("total", "assert_eq!(double(4), 8);", 3),
    ];
    desk.write("exam.ipynb", notebook(&total));
    desk.write("mail/Two.ipynb", notebook(&[answer("total", RIGHT)]));
    // As in a folder of version 2.
    fs::remove_file(desk.path("grades/.records/overrides.meanings")).unwrap();
    desk.exam("mail");
    desk.exam("mail");
    assert_eq!(desk.scores(), "Absent: 0, One: 1, Three: 1.5, Two: 5");
    desk.write(
        "grades/overrides.csv",
        format!("{rows},,2,exam/total,Two\n,,-1,exam,Two"),
    );
    desk.exam("mail");
    assert_eq!(desk.column("score")["Two"], "3");
    desk.write("grades/overrides.csv", format!("{rows},,1,total,Three"));
    assert_has(
        &desk.grade("in").unwrap_err(),
        "one of exam/total, quiz/total",
    );
}
