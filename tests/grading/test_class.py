"""A class's homework from Canvas, and the assignment whose rules differ for each student."""

import os
import re
import signal
import subprocess

import psutil
import pytest

import classroom
from classroom import cell_of, content, rows
from support import xtask
from tools import LESSONS, notebook
from tools.kernel import outputs, session

OWN_RULES = LESSONS / "assignments" / "own-rules.ipynb"


@pytest.mark.slow
def test_a_class_from_canvas_with_an_interruption(tmp_path):
    kinds, out = classroom.write_class(tmp_path, len(classroom.KINDS)), tmp_path / "out"
    arguments = ["grade", tmp_path / "submissions.zip", classroom.HOMEWORK, "--jobs=2"]
    arguments += [f"--roster={tmp_path / 'roster.csv'}", f"--out={out}"]
    command = [os.environ["GUESSWORK_XTASK"], *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        assert run.stdout.readline().startswith("[1/13] ")
        if os.name == "posix":
            children = psutil.Process(run.pid).children(recursive=True)
            run.send_signal(signal.SIGTERM)
            assert "The same command goes on" in run.stdout.read()
            assert run.wait() == 130
            assert not psutil.wait_procs(children, timeout=30)[1]
            assert "" in [row["score"] for row in rows(out / "grades.csv").values()]
        run.communicate()

    assert "/13]" not in xtask(*arguments)
    table, gradebook = rows(out / "grades.csv"), rows(out / "gradebook.csv")
    expected = {name: str(classroom.KINDS[kind][1]) for name, kind in kinds.items()}
    assert {name: row["score"] for name, row in table.items()} == expected
    assert {name: gradebook[name]["Homework (71)"] for name in kinds} == expected
    notes = {kind: table[name]["notes"] for name, kind in kinds.items()}
    assert notes["right"] == notes["semicolon"] == ""
    assert "same as the solution" in notes["copied"]
    assert "was late" in notes["late"]
    assert "04-homework.html is not a notebook" in notes["printout"]
    summary = (out / "summary.html").read_text(encoding="utf-8")
    assert "12 marked (1 late), 1 not handed in" in summary
    assert "The mask is inverted" in summary


def hand_out(folder, size, seed="a secret"):
    (folder / "roster.csv").write_text("name,id\n" + "\n".join(f"S{n},{n}" for n in range(size)))
    options = [f"--roster={folder / 'roster.csv'}", f"--seed={seed}"]
    xtask("release", folder / "in", OWN_RULES, *options)
    return [folder / "in" / f"S{n}" / OWN_RULES.name for n in range(size)], options


@pytest.mark.slow
def test_a_classmates_file_the_book_and_a_look_up_all_fail_own_rules(tmp_path):
    (tmp_path / "roster.csv").write_text("name,id\nStudent One,1001\nB,2\nC,3\nD,4")
    options = [f"--roster={tmp_path / 'roster.csv'}", f"--out={tmp_path / 'out'}", "--no-clippy"]
    xtask("release", tmp_path / "in", OWN_RULES, options[0], "--seed=autumn")
    one, b, c = (tmp_path / "in" / name / OWN_RULES.name for name in ("Student One", "B", "C"))
    assert not re.search(r"\$\{|SOLUTION|HIDDEN|sort_by_cached_key", one.read_text("utf-8"))
    solved = LESSONS.parent / "tests/released/v2/submissions/Student One" / OWN_RULES.name
    for file in (one, b):
        file.write_bytes(solved.read_bytes())
    work = notebook.read(c)
    cell_of(
        work, "codes"
    ).source = "fn codes(d: u32) -> Vec<u32> { guesswork::mastermind::gen_vector(6, d).unwrap() }"
    cases = re.search(r"in (\[.*?\]) \{", cell_of(work, "check-answer").source, re.S)[1]
    body = f"{cases}.iter().find(|c| (c.0, c.1) == (guess, secret)).map_or(0, |c| c.2)"
    cell_of(work, "answer").source = f"fn answer(guess: u32, secret: u32) -> u32 {{ {body} }}"
    c.write_bytes(content(work))

    grade = ["grade", tmp_path / "in", OWN_RULES, *options]
    with pytest.raises(AssertionError, match="give --roster and --seed"):
        xtask(*grade)
    with pytest.raises(AssertionError, match="no handout has the rules"):
        xtask(*grade, "--seed=spring")
    xtask(*grade, "--seed=autumn")
    table = rows(tmp_path / "out" / "grades.csv").values()
    assert [row["score"] for row in table] == ["12", "0", "0", "0"]
    assert ["other rules" in row["notes"] for row in table] == [False, True, False, False]
    assert "A hidden test fails" in (tmp_path / "out/feedback/C/own-rules.html").read_text("utf-8")


@pytest.mark.slow
def test_own_rules_outlast_a_worksheets_numbers(tmp_path):
    def worksheet(number):
        headings = "Identifier,Full name,Email address,Grade,Maximum Grade"
        row = f"Participant {number},Student One,one@example.com,,12.00"
        (tmp_path / "roster.csv").write_text(f"{headings}\n{row}")
        return [f"--roster={tmp_path / 'roster.csv'}", "--seed=autumn"]

    handout = tmp_path / "in" / "Student One" / OWN_RULES.name
    drawn = set()
    for number in (7, 8):
        xtask("release", tmp_path / "in", OWN_RULES, *worksheet(number))
        drawn.add(re.search(r"Rule set `(\w+)`", handout.read_text("utf-8"))[1])
        handout.unlink()
    assert len(drawn) == 1

    # Version 2 drew these rules from the number 1001.
    solved = LESSONS.parent / "tests/released/v2/submissions/Student One" / OWN_RULES.name
    handout.write_bytes(solved.read_bytes())
    for number in (1001, 7):
        options = [*worksheet(number), f"--out={tmp_path / 'out'}", "--regrade=all", "--no-clippy"]
        xtask("grade", tmp_path / "in", OWN_RULES, *options)
        assert rows(tmp_path / "out" / "grades.csv")["Student One"]["score"] == "12"


@pytest.mark.slow
def test_a_large_class_has_no_two_alike_and_every_kind_of_rule_is_solved(tmp_path):
    files, options = hand_out(tmp_path, 120)
    texts = [file.read_text(encoding="utf-8") for file in files]
    assert len({re.search(r"Rule set `(\w+)`", text)[1] for text in texts}) == 120
    # `release` proves the first student's variant, whose expected values come from other code.
    orders = [
        f"{end} {what}" for end in ("smallest", "largest") for what in ("such number", "sum comes")
    ]
    nears = ["is larger than", "is smaller than", "by 1 or 2", "by 3 or more", "both are odd"]
    for number in {
        next(n for n, text in enumerate(texts) if rule in text) for rule in orders + nears
    }:
        (tmp_path / "roster.csv").write_text(f"name,id\nS,{number}")
        xtask("release", tmp_path / str(number), OWN_RULES, *options)


@pytest.mark.slow
def test_an_own_rules_handout_checks_itself_in_the_kernel():
    solved = notebook.read(
        LESSONS.parent / "tests/released/v2/submissions/Student One" / OWN_RULES.name
    )
    with session.start(LESSONS) as kernel:
        for cell in notebook.code_cells(solved):
            ran = kernel.run(cell.source)
            assert not outputs.complaints(ran.outputs)
            assert "✓" in ran.text() or not notebook.is_check(cell)
    assert re.search(r"wins \d+ of 120", ran.text())
