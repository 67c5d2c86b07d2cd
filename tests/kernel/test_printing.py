"""All that a cell prints is under that cell."""

import pytest

from tools.kernel import outputs
from tools.kernel.launcher import limits
from tools.kernel.launcher.markers import Kind, Splitter

pytestmark = pytest.mark.xdist_group("course_kernel")


def streams(execution):
    return {x.name: x.text for x in outputs.tidy(execution.outputs, 1) if "name" in x}


def test_unfinished_lines_are_shown(course_kernel):
    source = 'for i in 0..1000 { print!("{i} "); } eprint!("é");'
    numbers = "".join(f"{number} " for number in range(1000))
    assert streams(course_kernel.run(source)) == {"stdout": numbers, "stderr": "é"}


def test_an_unfinished_line_hides_no_prompt_and_no_result(course_kernel):
    source = """print!("a");
    println!("EVCXR_INPUT_REQUEST:Ratio 1:2?");
    std::io::stdin().read_line(&mut String::new())?;
    print!("b");
    kept.len()"""
    assert course_kernel.run(source, ["yes"]).text() == "aRatio 1:2? yes\nb3\n"


@pytest.mark.parametrize("failure", ['assert!(kept.is_empty(), "digit")', '"x".parse::<u8>()?'])
def test_an_unfinished_line_hides_no_failure(course_kernel, failure):
    shown = streams(course_kernel.run(f'print!("a"); {failure}; let never = 1;'))
    assert shown["stdout"] == "a"
    assert "digit" in shown["stderr"]
    # Had evcxr missed the failure, it would look for `never`, and lose every variable.
    assert course_kernel.run('print!("{kept:?}");').text() == "[4, 1, 3]"


def test_a_variable_may_hold_the_lock_and_the_bytes_need_not_be_text(course_kernel):
    source = r"""let mut locked = std::io::stdout().lock();
    std::io::Write::write_all(&mut locked, b"a\xffb")?;"""
    assert course_kernel.run(source).text() == "a\ufffdb"
    assert course_kernel.run("drop(locked);").outputs == []


def test_markers_are_found_wherever_a_read_ends():
    printed = "1EVCXR_BEGIN_CONTENT a/b\nEVE\x1b[2J2 EVCXR_\nEVCXR_EXECUTION_COMPLETE\nEV"
    for end in range(len(printed)):
        splitter = Splitter()
        pieces = [*splitter.split(printed[:end]), *splitter.split(printed[end:])]
        found = "".join(x if kind is Kind.TEXT else f"<{kind.name} {x}>" for kind, x in pieces)
        assert found == "1<BEGIN_CONTENT a/b>EVE<BOARD >2 EVCXR_\n<COMPLETE >"
        assert splitter.take_unfinished() == "EV"


@pytest.mark.parametrize("size", [7, 10**6])
def test_a_long_output_keeps_its_beginning_and_its_end(size):
    def shown(text):
        stream = limits.Stream()
        pieces = [stream.add(text[start : start + size]) for start in range(0, len(text), size)]
        return "".join(pieces) + stream.ending()

    lines = shown("".join(f"{number}\n" for number in range(1, 5001))).splitlines()
    assert [int(x) for x in lines if x.isdigit()] == [*range(1, 2001), *range(4981, 5001)]
    assert "[2,980 lines left out]" in lines

    beginning, _, end = shown("a" * 300_000 + "z").splitlines()
    assert (beginning, end) == ("a" * limits.SHOWN_CHARACTERS, f"…{'a' * 499}z")
