//! Which files go into a student's folder, and which stay.

use std::fs;
use std::path::PathBuf;

use course::handout::{self, Release};
use course::{Course, Library, MANIFEST};
use tempfile::TempDir;

use crate::*;

/// A course with one lesson and its crate, in `course`, and room for more beside it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        let names = ["a.ipynb", "evcxr.toml", "a/Cargo.toml", "a/src/lib.rs"];
        let paths = names.map(|name| format!("notebooks/{name}"));
        for path in &paths {
            desk.write(&format!("course/{path}"), file(&[answer("SOLVED")]));
        }
        // As Notepad may save it.
        let list = format!("\u{feff}{}\r\nnotebooks/deleted.ipynb", paths.join("\r\n"));
        desk.write(&format!("course/{MANIFEST}"), list);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn course(&self) -> Course {
        Course::open(&self.path("course")).unwrap()
    }

    fn release(&self, lessons: &[&str]) -> Result<(), String> {
        let release = || {
            let all = lessons.iter().map(|name| Release::read(&self.path(name)));
            let all = all.collect::<anyhow::Result<Vec<_>>>()?;
            handout::release(&self.course(), &self.path("out"), &all, Library::Path(".."))
        };
        release().map_err(|error| format!("{error:#}"))
    }

    fn files(&self, folder: &str) -> Vec<String> {
        let mut found = Vec::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let below = self.files(&format!("{folder}/{name}"));
            found.extend(below.iter().map(|file| format!("{name}/{file}")));
            found.extend(below.is_empty().then_some(name));
        }
        found.sort();
        found
    }
}

#[test]
fn a_lesson_kept_elsewhere_takes_its_declared_data_and_its_crate() {
    let desk = Desk::new();
    let declared = code("// DATA FILE: ./data/my words.txt\nread(\"data/my words.txt\");");
    let picture = cell(
        "markdown",
        "<!-- DATA FILE: die.png -->\n![](die.png)",
        Value::Null,
    );
    let hidden = check("// BEGIN HIDDEN TESTS\n// DATA FILE: key.txt\n// END HIDDEN TESTS");
    desk.write("own/b.ipynb", file(&[declared, picture, hidden]));
    let given = [
        "b/Cargo.toml",
        "b/src/c/d.rs",
        "b/tests/e.rs",
        "data/my words.txt",
        "die.png",
    ];
    let kept = [
        "key.txt",
        "data/f.csv",
        "b/notes.md",
        "b/solution/src/lib.rs",
        "b/src/.g/d.rs",
    ];
    for name in given.iter().chain(&kept) {
        desk.write(&format!("own/{name}"), name);
    }
    desk.release(&["own/b.ipynb"]).unwrap();
    let expected = [&["b.ipynb"], &given[..], &["evcxr.toml"]].concat();
    assert_eq!(desk.files("out"), expected);

    desk.write("out/class.csv", "");
    assert_eq!(
        handout::contents(&desk.course(), &desk.path("out")).unwrap(),
        expected
    );
}

#[test]
fn a_fault_stops_the_release_before_any_file_is_written() {
    for (source, reason) in [
        (
            "read(\"words.txt\");",
            "add the line `// DATA FILE: words.txt`",
        ),
        ("// DATA FILE: word.txt", "there is no file \"word.txt\""),
        (
            "// DATA FILE: ../course/.manifest",
            "must lie in the lesson's folder",
        ),
        ("// DATA FILE: b.ipynb", "is a notebook"),
        ("// BEGIN SOLUTION", "b.ipynb: cell 1: "),
    ] {
        let desk = Desk::new();
        desk.write("own/words.txt", "");
        desk.write("own/b.ipynb", file(&[code(source)]));
        let error = desk.release(&["course/notebooks/a.ipynb", "own/b.ipynb"]);
        assert_has(&error.unwrap_err(), reason);
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn what_cannot_be_released_is_named() {
    let desk = Desk::new();
    let staged = json!({"cell_type": "markdown", "source": "", "metadata": {"stage": "src/a.rs"}});
    desk.write("own/staged.ipynb", file(&[staged]));
    desk.write("own/big.ipynb", vec![b' '; (20 << 20) + 1]);
    desk.write("own/a.ipynb", file(&[]));
    desk.write("own/b.ipynb", file(&[]));
    desk.write("own/b/Cargo.toml", "");
    desk.write("own/b/src/lib.rs", "// BEGIN SOLUTION\n// END SOLUTION");
    for (lessons, reason) in [
        (&["own/staged.ipynb"][..], "needs its crate beside it"),
        (&["own/big.ipynb"], "at most 20 MB"),
        (&["own/b.ipynb"], "b/src/lib.rs has markers"),
        (&["own/b/Cargo.toml"], "must end in .ipynb"),
        (
            &["own/a.ipynb", "course/notebooks/a.ipynb"],
            "the same file name",
        ),
    ] {
        assert_has(&desk.release(lessons).unwrap_err(), reason);
    }
}

#[test]
fn work_is_never_replaced() {
    let desk = Desk::new();
    let work = ["a.ipynb", "a/Cargo.toml", "evcxr.toml"];
    for name in work {
        desk.write(&format!("out/{name}"), "my work");
    }
    let release = || desk.release(&["course/notebooks/a.ipynb"]).unwrap_err();
    assert_eq!(
        handout::lay_out(&desk.course(), &desk.path("out")).unwrap(),
        0
    );
    assert_has(&release(), "a.ipynb exists");
    assert_eq!(desk.files("out"), work);
    assert_eq!(
        work.map(|name| desk.read(&format!("out/{name}"))),
        ["my work"; 3]
    );

    fs::remove_file(desk.path("out/a.ipynb")).unwrap();
    assert_has(&release(), "Cargo.toml exists");
}

#[test]
fn a_students_folder_finds_the_library_from_anywhere_but_is_not_the_courses_own() {
    let desk = Desk::new();
    let first = code(":dep guesswork = { path = \"..\" }");
    desk.write("course/notebooks/a.ipynb", file(&[first]));
    let library = |folder: &str| {
        handout::lay_out(&desk.course(), &desk.path(folder))?;
        let copy = Notebook::read(&desk.path(folder).join("a.ipynb"))?;
        anyhow::Ok(copy.cells[0].source.split('"').nth(1).map(PathBuf::from))
    };
    assert_eq!(library("course/my/work").unwrap(), Some("../..".into()));
    assert_eq!(library("elsewhere").unwrap(), Some(desk.path("course")));
    for own in ["course", "course/notebooks"] {
        assert_has(
            &library(own).unwrap_err().to_string(),
            "the course's own folder",
        );
    }
}
