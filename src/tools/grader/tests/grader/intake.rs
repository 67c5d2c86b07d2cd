//! Whatever happens to a notebook on its way, it is found, or named in a note.

use grader::intake::{HandIn, Intake};
use grader::lesson::Lesson;
use grader::marking::Work;
use grader::roster::Roster;

use crate::*;

const DUE: &str = "2030-01-31-23-59-59";

fn open(source: &Path, roster: &str) -> Result<BTreeMap<String, HandIn>, String> {
    let roster = if roster.is_empty() {
        Roster::default()
    } else {
        Roster::parse(roster.as_bytes(), "").unwrap()
    };
    let intake = Intake::new(source, &roster, &["04-homework"], &[], Some(DUE))
        .map_err(|x| x.to_string())?;
    Ok(intake
        .students
        .iter()
        .map(|(name, x)| (name.clone(), intake.open(x)))
        .collect())
}

fn from_zip(files: &[(&str, &[u8])], roster: &str) -> BTreeMap<String, HandIn> {
    open(&Desk::new().write("download.zip", zipped(files)), roster).unwrap()
}

/// Each student with their number of notebooks, if every name holds one.
fn counts(names: &[&str], roster: &str) -> String {
    let right = work(RIGHT);
    let found = from_zip(
        &Vec::from_iter(names.iter().map(|&x| (x, right.as_bytes()))),
        roster,
    );
    Vec::from_iter(
        found
            .iter()
            .map(|(name, x)| format!("{name}: {}", x.found.len())),
    )
    .join("; ")
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

#[test]
fn the_notebook_is_found() {
    let text = work("one\ntwo \u{fffd}");
    let plain = text.as_bytes();
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    header.set_size(plain.len() as u64);
    tar.append_data(&mut header, "work/a.ipynb", plain).unwrap();
    let nested = text
        .replace(r#"{"nbgrader""#, r#"{"custom":{"metadata":{"nbgrader""#)
        .replace("true}}", "true}}}}");
    for (name, bytes) in [
        ("One.IPYNB", plain.to_vec()),
        ("One.ipynb.txt", format!("\u{feff}{text}").into()),
        (
            "One.ipynb",
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ),
        ("One.ipynb.json", text.replace("\\n", "\\r\\n").into()),
        ("One.ipynb", text.replace('\u{fffd}', "\\ud83d").into()),
        ("One.ipynb", nested.into()),
        (
            "One.zip",
            zipped(&[("a/b.ipynb", plain), ("__MACOSX/a/._b.ipynb", b"\0")]),
        ),
        (
            "One.zip",
            zipped(&[("inner.zip", &zipped(&[("b.ipynb", plain)]))]),
        ),
        ("One.tar.gz", gzipped(&tar.into_inner().unwrap())),
        (
            "One/.ipynb_checkpoints/04-homework-checkpoint.ipynb",
            plain.to_vec(),
        ),
        ("One/my-work/homework", plain.to_vec()),
        ("../../One/a.ipynb", plain.to_vec()),
        ("..\\One\\a", plain.to_vec()),
    ] {
        let desk = Desk::new();
        let mut downloads = vec![from_zip(&[(name, &bytes), (".DS_Store", b"\0")], "")];
        if !name.starts_with("..") {
            desk.write(&format!("in/{name}"), &bytes);
            downloads.push(open(&desk.path("in"), "").unwrap());
        }
        for found in downloads {
            assert!(
                found.keys().eq(["One"]) && found["One"].others.is_empty(),
                "{name}"
            );
            let [Work::Notebook(read)] =
                Vec::from_iter(found["One"].found.iter().map(|x| &x.work))[..]
            else {
                panic!("{name} gave no one notebook");
            };
            assert_eq!(read.cells[0].source, "one\ntwo \u{fffd}", "{name}");
            assert_eq!(grader::submission::grade_id(&read.cells[0]), Some("double"));
        }
    }
}

#[test]
fn any_other_file_is_named_with_the_cause() {
    let (right, names) = (
        work(RIGHT),
        Vec::from_iter((0..2001).map(|x| x.to_string())),
    );
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])));
    for (name, bytes, cause) in [
        (
            "One.ipynb",
            right[..right.len() - 9].into(),
            "must be valid JSON: EOF",
        ),
        ("One.ipynb", br#"{"nbformat": 3}"#.to_vec(), "format 4"),
        ("One.ipynb", br#"{"a":"#.repeat(100_000), "recursion limit"),
        (
            "One.eml",
            b"From: one@example.com".to_vec(),
            "is not a notebook",
        ),
        (
            "One.zip",
            zipped(&[("a.ipynb", right.as_bytes())])[..90].to_vec(),
            "damaged",
        ),
        ("One.zip", zipped(&many), "more than 2000 files"),
    ] {
        assert_has(&from_zip(&[(name, &bytes)], "")["One"].others[name], cause);
    }
    let desk = Desk::new();
    fs::File::create(desk.write("in/One.ipynb", ""))
        .unwrap()
        .set_len(101 << 20)
        .unwrap();
    assert_eq!(
        open(&desk.path("in"), "").unwrap()["One"].others["One.ipynb"],
        "is over 100 MB"
    );
}

#[test]
fn a_download_that_is_cut_anywhere_is_refused() {
    let (desk, inner) = (Desk::new(), zipped(&[("a.ipynb", work(RIGHT).as_bytes())]));
    let whole = zipped(&[("one_1_7_a.zip", &inner), ("two_2_8_a.zip", &inner)]);
    for length in 0..whole.len() {
        let cut = open(&desk.write("cut.zip", &whole[..length]), "");
        assert_has(
            &cut.err()
                .unwrap_or_else(|| panic!("{length} bytes were taken")),
            "incomplete",
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_or_a_link_is_named_and_not_followed() {
    let desk = Desk::new();
    let folder = desk.write("in/One/notes.txt", "").with_file_name("");
    rustix::fs::mkfifoat(rustix::fs::CWD, folder.join("pipe.ipynb"), 0o600.into()).unwrap();
    std::os::unix::fs::symlink(&folder, folder.join("circle")).unwrap();
    std::os::unix::fs::symlink(desk.path("quiz.ipynb"), folder.join("solved.ipynb")).unwrap();
    let found = open(&desk.path("in"), "").unwrap();
    assert!(
        found["One"]
            .others
            .keys()
            .eq(["circle", "notes.txt", "pipe.ipynb", "solved.ipynb"])
    );
}

#[test]
fn each_platforms_files_meet_its_roster() {
    let canvas =
        "Student,ID,SIS Login ID\n  Points Possible,,\n\"One, Student\",11,s1\n\"Two, Zoë\",12,s2";
    let moodle = "Identifier,Full name,Grade\nParticipant 11,Student One,\nParticipant 12,Zoë Two,";
    let blackboard =
        "Last Name\tFirst Name\tUsername\tStudent ID\nOne\tStudent\ts1\t\nTwo\tZoë\ts2\t";
    let plain = "Student One;s1\nZoë Two;s2";
    let right = work(RIGHT);
    for (names, own, is_late) in [
        (
            [
                "onestudent_11_501_04-homework-1.ipynb",
                "twozoë_LATE_12_502_hw_1_2_a.ipynb",
            ],
            canvas,
            true,
        ),
        (
            [
                "Student One_11_assignsubmission_file/a",
                "Zoë Two_12_assignsubmission_file_/a",
            ],
            moodle,
            false,
        ),
        (
            [
                "Student One_11_assignsubmission_file_a",
                "Zoë Two_12_assignsubmission_file_a",
            ],
            moodle,
            false,
        ),
        (
            [
                "HW 1_s1_attempt_2030-01-31-23-59-30_a",
                "HW 1_s2_attempt_2030-02-01-00-00-01_a_b",
            ],
            blackboard,
            true,
        ),
        (["S1/a.ipynb", "two_zoe\u{308}.ipynb"], plain, false),
        (
            ["04-homework_s1.ipynb", "Zoë Two - 04-homework (1).ipynb"],
            plain,
            false,
        ),
    ] {
        for (roster, wrapper) in [(own, ""), (own, "Homework 1/"), (plain, "")] {
            let names = names.map(|name| format!("{wrapper}{name}"));
            let found = from_zip(
                &names.each_ref().map(|x| (x.as_str(), right.as_bytes())),
                roster,
            );
            let students = Roster::parse(roster.as_bytes(), "").unwrap().students;
            let late = students
                .iter()
                .map(|x| found.get(&x.name).map(|x| x.found[0].is_late));
            assert!(
                late.eq([Some(false), Some(is_late)]),
                "{names:?}: {:?}",
                found.keys()
            );
        }
    }
}

#[test]
fn a_name_means_one_student_or_nobody() {
    let anonymous = [
        "anon_a1B_5_a",
        "LATE_anon_c2D_6_a",
        "2030_01_One",
        "2030_01_Two",
    ];
    assert_eq!(
        counts(&anonymous, ""),
        "2030_01_One: 1; 2030_01_Two: 1; anon_a1B: 1; anon_c2D: 1"
    );
    let seconds = [
        "One",
        "One (1)",
        "One - Copy",
        "Pupil 1",
        "Pupil 2",
        "04-homework",
        "04-homework (1)",
    ];
    assert_eq!(
        counts(&seconds, ""),
        "04-homework: 1; 04-homework (1): 1; One: 3; Pupil 1: 1; Pupil 2: 1"
    );
    let namesakes = ["Student One/a", "Student One (2)/a", "onestudent_1_9_a"];
    assert_eq!(
        counts(&namesakes, "name,id\nStudent One,1\nStudent One,2"),
        "Student One: 1; Student One (1): 1; Student One (2): 1"
    );
    // Moodle's numbers are not the list's, and two of its users are not one student.
    let folders = [
        "One_1_assignsubmission_file/a",
        "One_2_assignsubmission_file/a",
    ];
    for roster in ["name,id\nOne,2\nOne,1", "name,id\nOne,1"] {
        let found = from_zip(&folders.map(|name| (name, &b""[..])), roster);
        let students = Roster::parse(roster.as_bytes(), "").unwrap().students;
        assert!(students.iter().all(|x| !found.contains_key(&x.name)));
    }
    let canvas = "Student,ID,SIS Login ID\nOne,1,a\nTwo,102,b";
    assert_eq!(counts(&["team_1_102_5002_a"], canvas), "team (1): 1");
    assert_eq!(counts(&["one_1_102_5002_a"], canvas), "One: 1");
    let receipt = from_zip(
        &[("HW_s1_attempt_2030-01-31-23-59-30.txt", b"Name: One")],
        "",
    );
    assert!(receipt["s1"].others.is_empty());
}

#[test]
fn a_notebook_is_known_by_what_is_in_it() {
    let course = course();
    let read = |path: PathBuf| Lesson::read(&path, &course).unwrap();
    let lessons = Vec::from_iter(course.lessons().into_iter().map(read));
    for lesson in &lessons {
        let found = from_zip(&[("One/04-homework.ipynb", &lesson.blank.to_bytes())], "");
        assert_eq!(
            found["One"].found[0].lesson(&lessons, 0),
            Some(&*lesson.stem)
        );
    }
}
