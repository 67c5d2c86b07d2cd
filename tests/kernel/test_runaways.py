"""A runaway answer in the real kernel: it gets a verdict, and the student loses nothing."""

import threading

import psutil
import pytest

from tools.kernel import outputs

pytestmark = pytest.mark.xdist_group("course_kernel")

CUT = "… (a check shows only the first 20 lines that are printed)"


@pytest.fixture(scope="module")
def process(course_kernel):
    return psutil.Process(int(course_kernel.run("std::process::id()").text()))


@pytest.fixture
def check(course_kernel, process):
    """Runs an answer and its check. Afterwards nothing may be left running, or be lost."""
    threads = process.num_threads()

    def check(name, answer):
        return course_kernel.run(f"{answer}\ncheck::{name}({name})?")

    yield check
    assert (process.children(), process.num_threads()) == ([], threads)
    assert "kept: Vec<i32>" in course_kernel.run(":vars").text()


def printed(execution):
    streams = [output for output in execution.outputs if output.get("name") == "stdout"]
    return "".join(output.text for output in streams).splitlines()


def test_endless_recursion(check):
    answer = "fn count_codes(n: u32, d: u32) -> u32 { n * count_codes(n, d) }"
    said = outputs.complaints(check("count_codes", answer).outputs)
    assert "✗ count_codes(1, 1) " in said
    assert "base case" in said
    assert "signal" not in said


def test_a_list_that_grows_for_ever(check, process):
    answer = """fn codes_with_repeats(n: u32, _: u32) -> Vec<u32> {
        let (mut codes, digit) = (Vec::new(), 1);
        while digit <= n { codes.push(digit); }
        codes
    }"""
    sizes, done = [], threading.Event()

    def measure():
        while not done.wait(0.01):
            try:
                sizes.extend(child.memory_info().rss for child in process.children())
            except psutil.Error:
                continue

    measuring = threading.Thread(target=measure)
    measuring.start()
    try:
        said = outputs.complaints(check("codes_with_repeats", answer).outputs)
    finally:
        done.set()
        measuring.join()
    assert "Is there a loop that never ends" in said
    assert 10**8 < max(sizes) < 10**9


def test_a_loop_that_prints_for_ever(check):
    answer = """fn is_code(number: u32, _: u32, _: u32) -> bool {
        let rest = number;
        while rest > 0 { println!("rest is {rest}"); }
        false
    }"""
    execution = check("is_code", answer)
    assert printed(execution) == ["rest is 1"] * 20 + [CUT]
    assert "is_code(1, 1, 1) has not returned after" in outputs.complaints(execution.outputs)
    assert "Is there a loop that never ends" in outputs.complaints(execution.outputs)


def test_a_right_answer_that_prints_in_every_round(check):
    answer = """fn play(n: u32, d: u32, dice: &mut Dice) -> u32 {
        use mastermind::assignment as library;
        let mut codes = library::gen_vector(n, d).unwrap();
        let secret = codes[dice.random_range(0..codes.len())];
        for round in 1..=8 {
            let guess = codes[dice.random_range(0..codes.len())];
            println!("round {round}: {guess}");
            dbg!(codes.len());
            if guess == secret { return round; }
            codes = library::eliminate(&codes, guess, library::check_matches(guess, secret));
        }
        9
    }"""
    execution = check("play", answer)
    assert outputs.complaints(execution.outputs) == ""
    assert "✓ play passed" in execution.text()
    assert printed(execution)[0] == "round 1: 1"
    assert printed(execution)[20:] == [CUT]


def test_a_picture_that_is_cut_off_does_not_hang_the_kernel(check):
    answer = r"""fn how_many(low: u32, high: u32) -> u32 {
        println!("EVCXR_BEGIN_CONTENT text/html\n{}EVCXR_END_CONTENT", "<br>\n".repeat(30));
        high - low + 1
    }"""
    assert "✓ how_many passed" in check("how_many", answer).text()
