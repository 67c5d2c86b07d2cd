"""The notebook runner fails whenever a cell does, although the kernel often reports success."""

import re

import pytest
from nbformat import v4

from support import code, save, tool
from tools import CourseError, notebook

pytestmark = pytest.mark.xdist_group("runner")


def stored(source, text, **metadata):
    cell = code(source, **metadata)
    cell.outputs = [v4.new_output("stream", text=text)]
    return cell


def question(program, right, wrong):
    """`right` is the choice that it calls right. Its first line tells it from the others."""
    source = (
        f"{program[:30]} {right[-20:]}\n```rust\n{program}\n```\n"
        f"- **A.** {right}\n- **B.** {wrong}\n<details>\n- **A.** Right.\n- **B.** No.\n</details>"
    )
    return v4.new_markdown_cell(source, metadata={"tags": ["question"]})


MOVED = "let a = vec![1]; drop(a); a.len();"
FAULTS = {
    "false assert": (code("assert_eq!(1, 2);"), "assertion `left == right` failed"),
    "Err": (code('"x".parse::<u32>()?;'), "invalid digit found in string"),
    "compile error": (code('let number: u32 = "x";'), "mismatched types"),
    "stale output": (stored('println!("new");', "old\n"), "-old\n    +new"),
    "no failure": (code("let fine = 1;", tags=["raises-exception"]), "did not fail"),
    "spare answer": (code("let mute = 1;", guesswork={"answers": ["7"]}), "never asked"),
    "wrong answer": (question('println!("{}", 3 / 4);', "`0.75`", "`0`"), "fits ['B']"),
    "two answers": (question('println!("2");', "`2`", "`2`"), "fits ['A', 'B']"),
    "wrong reason": (question(MOVED, "It doesn't compile (E0502).", "`1`"), "fits []"),
    "no panic": (question('println!("3");', "It panics.", "`4`"), "fits []"),
    "no choices": (v4.new_markdown_cell("Why?", metadata={"tags": ["question"]}), "needs one"),
}
SOUND = {
    "current output": stored('println!("same");', "same\n"),
    "varying output": stored('println!("today");', "yesterday\n", tags=["varies"]),
    "expected failure": code('panic!("meant");', tags=["raises-exception", "varies"]),
    "printed answer": question('println!("{}", 3 / 4);', "`0`", "`0.75`"),
    "error as answer": question(MOVED, "It doesn't compile (E0382).", "`1`"),
    "panic as answer": question("vec![1][1];", "It panics.", "It doesn't compile (E0308)."),
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    """One run of one notebook with all those cells, as a kernel is slow to start."""
    cells = [*SOUND.values(), *(cell for cell, _ in FAULTS.values())]
    path = save(tmp_path_factory.mktemp("a folder") / "faults.ipynb", cells)
    before = path.read_bytes()
    result = tool("kernel", "check", 1, path)
    assert path.read_bytes() == before
    return result


def report_on(cell, result):
    reports = re.split(r"(?m)^faults\.ipynb, ", result.stdout)
    first_line = cell.source.partition("\n")[0]
    return "".join(report for report in reports if f"`{first_line}`" in report)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_reported_with_its_cell(checked, fault):
    cell, reason = FAULTS[fault]
    assert reason in report_on(cell, checked)
    assert checked.returncode == 1


@pytest.mark.parametrize("kind", SOUND)
def test_a_sound_cell_is_not_reported(checked, kind):
    assert "faults.ipynb, cell" in checked.stdout
    assert report_on(SOUND[kind], checked) == ""


@pytest.mark.slow
def test_a_hang_fails(tmp_path):
    path = save(tmp_path / "hang.ipynb", [code("loop {};")])
    result = tool("kernel", "check", 1, path, GUESSWORK_CELL_SECONDS="2")
    assert "was still running after 2 s" in result.stdout
    assert result.returncode == 1


def test_stored_outputs_pass_the_check(tmp_path):
    cells = [code('println!("a");\n6 * 7'), code("assert!(false);", tags=["raises-exception"])]
    path = save(tmp_path / "fresh.ipynb", cells)
    assert tool("kernel", "store", 1, path).returncode == 0
    printed, value = notebook.read(path).cells[0].outputs
    assert (printed.text, value.data["text/plain"]) == ("a\n", "42")
    assert tool("kernel", "check", 1, path).returncode == 0


@pytest.mark.parametrize("content", [b"", b"[]", b'{"nbformat": 4}', b"\xff\xfe", b"[" * 2000])
def test_a_file_that_is_no_notebook_gets_one_sentence(tmp_path, content):
    path = tmp_path / "bad.ipynb"
    path.write_bytes(content)
    with pytest.raises(CourseError, match=r"bad\.ipynb is not a notebook"):
        notebook.read(path)


def test_a_notebook_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.ipynb"
    with path.open("wb") as file:
        file.truncate(200 * 2**20)
    result = tool("kernel", "check", 1, path)
    assert result.stderr == "error: huge.ipynb is over 20 MB: clear its outputs and save it\n"
