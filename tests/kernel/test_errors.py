"""A compiler error is shown alone and legibly, with its place and its cure."""

import re

import pytest

from tools.kernel import outputs

pytestmark = pytest.mark.xdist_group("course_kernel")


def said(kernel, source):
    return outputs.complaints(kernel.run(source).outputs)


def test_an_error_comes_without_old_warnings_and_without_colours(course_kernel):
    assert said(course_kernel, "fn warned(d: u32) { let Unused = 1; for _ in (0..d) {} }") == ""
    (error,) = course_kernel.run("let fixed = 1; fixed = 2;").outputs
    assert error.evalue == "cannot assign twice to immutable variable `fixed`"
    assert set(re.findall(r"\x1b\[([\d;]*)m", "".join(error.traceback))) == {"0", "1"}


def test_a_wrong_signature_is_shown_with_the_right_one(course_kernel):
    answer = "fn sift(_: &[u32], _: u32, _: u32) -> (Vec<u32>, usize) { todo!() }"
    error = said(course_kernel, f"{answer}\ncheck::ownership::sift(sift)?")
    assert re.search(r"expected fn pointer `fn\(Vec<u32>, .*\n +found fn item .*\[u32\], ", error)
    assert "Each `_` stands for" in error


def test_the_import_that_a_variable_needs_is_named(course_kernel):
    source = "let outcome = Ok::<u32, Box<dyn std::error::Error>>(1);"
    cure = re.search("Add `(.*?)`", said(course_kernel, source))[1]
    assert cure == "use std::error::Error;"
    assert course_kernel.run(f"{cure}\n{source}\noutcome").text() == "Ok(1)\n"


def test_an_error_in_another_cell_quotes_its_line(course_kernel):
    assert said(course_kernel, "fn inner(_: u32) {}\nfn outer() { inner(7) }") == ""
    assert "`fn outer() { inner(7) }`\nexpected `bool`" in said(
        course_kernel, "fn inner(_: bool) {}"
    )


def test_a_second_impl_names_the_cure(course_kernel):
    twice = "struct Twice; impl Twice { fn a() {} } impl Twice { fn a() {} }"
    assert "cell of its type" in said(course_kernel, twice)
