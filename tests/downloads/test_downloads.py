"""What a reader downloads from the built book runs, from where the book says to put it."""

import shutil
import zipfile

import pytest

import crate
from tools import ROOT, course, notebook
from tools.kernel import outputs, session

DOWNLOADS = ROOT / "book" / "book" / "downloads"


def test_a_download_is_the_copy_that_a_student_is_given(tmp_path):
    course.write_copies(tmp_path)
    for lesson in course.lessons():
        assert notebook.read(DOWNLOADS / lesson.name) == notebook.read(tmp_path / lesson.name)
    with zipfile.ZipFile(DOWNLOADS / "14-your-own-program.zip") as archive:
        archive.extractall(tmp_path / "unpacked")
    unpacked = crate.files(tmp_path / "unpacked" / "14-your-own-program")
    assert unpacked == crate.files(tmp_path / "14-your-own-program") != {}
    assert not list(tmp_path.rglob(crate.SOLUTION))


@pytest.mark.slow
def test_a_download_reaches_a_tick_in_the_archives_folder(tmp_path):
    with zipfile.ZipFile(DOWNLOADS / "guesswork.zip") as archive:
        archive.extractall(tmp_path)
    work = tmp_path / "guesswork" / "my-work"
    first = course.lessons()[0]
    work.mkdir()
    download = shutil.copy(DOWNLOADS / first.name, work / first.name)
    cells = notebook.code_cells(notebook.read(download))
    answer = next(filter(notebook.is_solution, notebook.read(first).cells))
    check = next(filter(notebook.is_check, cells))
    with session.start(work) as kernel:
        set_up = next(cell for cell in cells if ":dep" in cell.source)
        assert outputs.complaints(kernel.run(set_up.source, seconds=1800).outputs) == ""
        kernel.run(answer.source)
        assert "✓" in kernel.run(check.source).text()
