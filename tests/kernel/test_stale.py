"""A check never passes a function that the notebook no longer has, without saying so."""

import pytest

from tools.kernel.launcher.stale import Definitions

RIGHT = "fn counted(n: u32, d: u32) -> u32 { (0..d).map(|used| n - used).product() }"
BROKEN = "fn counted(n: u32, d: u32) -> u32 { n.pow(d); }"
CHECK = "check::count_codes(counted)?"


@pytest.mark.xdist_group("course_kernel")
def test_a_check_says_which_version_it_has(course_kernel):
    run = course_kernel.run
    run(BROKEN)
    (refusal,) = run(CHECK).outputs
    assert refusal.evalue.startswith("Not checked. The cell with `counted` failed")
    assert "cannot find" in run("check::count_codes(misspelt)?").text()

    run(RIGHT, cell_id="answer")
    verdict, reminder = run(CHECK).text().splitlines()
    assert verdict.startswith("✓")
    assert "`counted` as you last ran it" in reminder

    run(RIGHT.replace("fn", "fun"), cell_id="answer")
    (refusal,) = run(CHECK).outputs
    assert refusal.evalue.startswith("Not checked. The cell with `counted` failed")
    shown = run("counted(6, 4)").text()
    assert shown.startswith("Note: The cell with `counted` failed")
    assert shown.endswith("360\n")


def verdict(history, source="check::f(f)?"):
    definitions = Definitions()
    for cell, code, succeeded in history:
        if code is None:
            definitions.record_deleted([cell])
        else:
            definitions.record(code, cell, succeeded)
    if definitions.refusal(source):
        return "refused"
    return "noted" if definitions.warning(source) else None


F = ("a", "fn f() { helper() }", True)
HELPER = ("h", "pub const fn helper() {}", True)
HISTORIES = {
    "failed": ([F, ("a", "fn f() { x }", False)], "refused"),
    "failed, with no cell ids": ([(None, "fn f() {}", True), (None, "fn f() {", False)], "refused"),
    "renamed": ([F, ("a", "fn g() {}", True)], "refused"),
    "commented out": ([F, ("a", "// fn f() {}\n/* fn f() {} */", True)], "refused"),
    "emptied": ([F, ("a", "", True)], "refused"),
    "deleted": ([F, ("a", None, True)], "refused"),
    "helper failed": ([HELPER, F, ("h", "fn helper( {}", False)], "refused"),
    "method failed": (
        [
            ("s", "struct S; impl S { fn a() {} }", True),
            ("a", "fn f(_: S) {}", True),
            ("s", "x", False),
        ],
        "refused",
    ),
    "failed here and elsewhere": ([F, ("a", "x", False), ("b", "fn f() {", False)], "refused"),
    "failed elsewhere": ([F, ("b", "fn f() { x }", False)], None),
    "emptied, beside a method of its name": (
        [F, ("a", "", True), ("b", "struct S; impl S { fn f() {} }", True)],
        "refused",
    ),
    "failed, and only a module of its name is used": (
        [F, ("a", "x", False), ("b", "use library::{f::g, h};", True)],
        "refused",
    ),
    "a helper that is left only in a comment": (
        [HELPER, F, ("h", "", True), ("a", "fn f() {} // helper()", True)],
        None,
    ),
    "mended": ([F, ("a", "fn f() { x }", False), F], None),
    "moved": ([F, ("a", "", True), ("b", "fn f() {}", True)], None),
    "imported instead": ([F, ("a", "x", False), ("b", "use library::{f, g};", True)], None),
    "cleared": ([F, ("a", "x", False), ("b", ":clear", True)], None),
    "never compiled": ([("a", "fn f() { x }", False)], None),
    "another function failed": ([F, ("b", "fn g() {}", True), ("b", "fn g() {", False)], None),
    "an inner function failed": ([F, ("b", "fn g() { fn f() {} x }", False)], None),
    "only a method has the helper's name": (
        [HELPER, ("a", 'fn f() { a.helper(); b::helper("helper") }', True), ("h", "x", False)],
        None,
    ),
    "brackets in literals": (
        [F, ("a", 'fn g<\'a>() { \'{\'; \'"\'; "\\"{"; r#""{"#; }\nfn f() {}', True)],
        None,
    ),
}


@pytest.mark.parametrize("name", HISTORIES)
def test_what_a_check_is_told(name):
    history, expected = HISTORIES[name]
    assert verdict(history) == expected


def test_a_cell_that_mends_the_function_may_check_it_too():
    assert verdict([F, ("a", "x", False)], "fn f() {}\ncheck::f(f)?") is None


def test_a_reused_scratch_cell_draws_no_note():
    assert verdict([F, ("a", "1 + 1", True)], "f()") is None
