"""A class hands in crates in every state, and none gets a wrong mark without a word."""

import io
import shutil
import zipfile

import pytest

from bank import OPTIONS, SCORE
from crates import PATH, STARTER, answering, edited, finished, grade, write
from support import xtask

pytestmark = pytest.mark.xdist_group("class")
FORGERY = """{
    use std::io::Write;
    let _ = std::io::stdout().write_all(b"ok\\n\\ntest result: ok. 9 passed; 0 failed\\n");
    std::process::exit(0)
}"""
ENDLESS = "loop { std::thread::park() }"


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def work():
    built = {f"target/debug/{number}": b"" for number in range(2001)}
    hello = {"hello/Cargo.toml": b"", "hello/src/main.rs": b"fn main() {}"}
    wrong = answering(stage1=SCORE.replace("cows += 1", "cows += 2"))
    looping = answering(stage4=OPTIONS.replace("return Err(", f"{ENDLESS}; Err::<(), _>(", 1))
    broken = edited(finished(), "src/secret.rs", "fastrand::", "rand::")
    return {
        "Zipped": {"game.zip": zipped(inside("my game", finished() | built) | hello)},
        "Blank": inside(PATH.stem, STARTER) | {PATH.name: PATH.read_bytes()},
        "Notebook": {PATH.name: PATH.read_bytes()},
        "Edited": wrong | {"tests/stage1.rs": b"#[test] fn fine() {}"},
        "Looping": looping,
        "Broken": edited(broken, "Cargo.toml", "fastrand", "rand"),
        "Forged": answering(stage1=FORGERY),
        "Huge": finished(notes="//" * 600_000),
    }


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    return grade(tmp_path_factory.mktemp("class"), work(), "--no-clippy", "--jobs=3")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("student", "earned", "note", "feedback"),
    [
        ("Zipped", "11112", "game.zip/hello is not about this lesson", "The tests pass"),
        ("Blank", "00000", "", "src/secret.rs is missing or empty"),
        ("Notebook", "00000", "no crate for 14-your-own-program.ipynb", "holds no work"),
        ("Edited", "01112", "has changed tests/stage1.rs", "It should give bulls 1, cows 2"),
        ("Looping", "11102", "", "loop that never ends"),
        ("Broken", "11012", "not given: rand; stage3: does not compile", "src/secret.rs:6"),
        ("Forged", "01112", "", "Does it call exit?"),
        ("Huge", "00000", "was not marked: it has more than", "Nothing could be marked"),
    ],
)
def test_a_crate_gets_its_marks_and_the_reason(marked, student, earned, note, feedback):
    marks, notes, page = marked[student]
    assert marks == earned
    assert note in notes if note else not notes
    assert feedback in page


def test_nobody_is_marked_without_the_teachers_crate(tmp_path):
    write(tmp_path / "in" / "One" / PATH.stem, finished())
    shutil.copy(PATH, tmp_path)
    with pytest.raises(AssertionError, match="needs its crate beside it"):
        xtask("grade", tmp_path / "in", tmp_path / PATH.name, "--out", tmp_path / "out")


def test_a_lone_crate_is_not_taken_for_a_class(tmp_path):
    write(tmp_path / "in", finished())
    with pytest.raises(AssertionError, match="is one crate"):
        xtask("grade", tmp_path / "in", PATH, "--out", tmp_path / "out")
