"""Each stage has hints, passes right answers, and names the mistake in a wrong one."""

import re

import pytest

from bank import MISTAKES, RIGHT
from crates import PATH, STAGES, answering, grade

LAST = list(STAGES)[-1]


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_has_a_hint_and_a_bank(stage):
    assert "<summary>Hint</summary>" in STAGES[stage].source
    assert RIGHT[stage] and len(MISTAKES[stage]) >= 5


def test_right_answers_pass(tmp_path):
    work = {f"S{at}": answering(**{stage: RIGHT[stage][at] for stage in STAGES}) for at in (0, -1)}
    for marks, notes, page in grade(tmp_path, work, PATH).values():
        assert (marks, notes) == ("11112", ""), page
        assert "Advice from Clippy" in page


# The game needs right parts, and the other stages need nothing of each other.
@pytest.mark.slow
@pytest.mark.parametrize("stages", [list(STAGES)[:-1], [LAST]])
def test_each_mistake_is_named(stages, tmp_path):
    answers, expected = {}, {}
    for stage in stages:
        for number, (right, wrong, named) in enumerate(MISTAKES[stage]):
            assert RIGHT[stage][0].count(right) == 1
            # What does not compile would be marked with the teacher's files in the other stages.
            student = f"S{number}" + "private" * (named == "is private")
            answers.setdefault(student, {})[stage] = RIGHT[stage][0].replace(right, wrong)
            expected[student, stage] = named
    work = {student: answering(**{LAST: ""} | own) for student, own in answers.items()}
    found = grade(tmp_path, work, PATH, "--no-clippy")
    for (student, stage), named in expected.items():
        marks, _, page = found[student]
        section = re.search(rf'(?s)<h2 id="{stage}">.*?class="words bad">(.*?)</pre>', page)[1]
        assert marks[list(STAGES).index(stage)] == "0" and named in section, (student, stage)
