"""Nothing that a teacher leaves in the checkout is handed out or published."""

import os
import subprocess
import zipfile

import pytest

import planted
from planted import SOLVED, found_in
from tools import course

pytestmark = pytest.mark.xdist_group("book")


def xtask(root, *arguments):
    """As `cargo xtask` in `root`, but without compiling it anew."""
    command = [os.environ["GUESSWORK_XTASK"], *arguments]
    done = subprocess.run(command, env=planted.environment(root), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return planted.checkout(tmp_path_factory.mktemp("a teacher"))


def assert_hands_out_nothing_private(root, into):
    xtask(root, "course", "copies", into)
    lessons = [lesson.name for lesson in course.lessons()]
    assert sorted(file.name for file in into.glob("*.ipynb")) == lessons
    assert found_in(into.rglob("*")) == {}


def test_handouts_hold_nothing_private(checkout, tmp_path):
    assert len(found_in((checkout / "notebooks").iterdir())) == 3, "the search can find them"
    assert_hands_out_nothing_private(checkout, tmp_path)


@pytest.mark.parametrize("solved", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_book_its_search_and_its_zips_hold_nothing_private(checkout, tmp_path, solved):
    xtask(checkout, "book", *["--no-solutions"] * (not solved))
    site = checkout / "book" / "book"
    for file in site.rglob("*.zip"):
        with zipfile.ZipFile(file) as archive:
            archive.extractall(tmp_path)
    reader = tmp_path / "guesswork"

    allowed = {
        site / "04-homework.html",
        site / "print.html",
        reader / "notebooks/04-homework.ipynb",
    }
    assert found_in({*site.rglob("*"), *tmp_path.rglob("*")} - allowed) == {}
    for file in allowed:
        assert set(found_in([file])) == ({SOLVED} if solved else set())
    # The index is built from the pages' words, so a planted word would be in it whole.
    assert "gen_vector" in next(site.glob("searchindex*")).read_text(encoding="utf-8")

    published = {
        file.relative_to(reader).as_posix() for file in reader.rglob("*") if file.is_file()
    }
    assert published == set(planted.own_files()) if solved else published < set(planted.own_files())
    assert ("notebooks/assignments/own-rules.ipynb" in published) == solved
    subprocess.run(["cargo", "metadata", "--locked", "--no-deps"], cwd=reader, check=True)
    (reader / "notebooks" / "class.csv").write_text(planted.PRIVATE)
    assert_hands_out_nothing_private(reader, tmp_path / "handout")
