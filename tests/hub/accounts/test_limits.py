"""Homes of limited size, and what is said when the machine lacks a limit."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tools import CourseError
from tools.hub import cgroups, disks, enrolment, limits, members
from tools.hub.options import Options


def size_homes(school, megabytes):
    limits.size_homes(school.folder, members.load(school.folder), megabytes)


@pytest.fixture
def work(school):
    """A file in a home of 100 MB."""
    school.enrol("one")
    with school.inside("one"):
        Path("work").write_text("mine")
        os.utime("work", (1000, 1000))
    size_homes(school, 100)
    return school.home("one") / "work"


def test_a_home_is_whole_after_a_reboot_a_new_size_and_undo(school, work):
    name, before = work.parent.name, work.parent.stat()
    assert disks.image(school.folder, name).stat().st_blocks * 512 >= 100 * 2**20
    subprocess.run(["umount", work.parent], check=True)
    school.enrol("one")
    assert work.read_text() == "mine"
    size_homes(school, 200)
    assert 150 < shutil.disk_usage(work.parent).total >> 20 <= 200
    enrolment.undo(school.folder, yes=True)
    kept = school.folder.kept / name
    assert [(x.read_text(), x.stat().st_mtime) for x in kept.iterdir()] == [("mine", 1000)]
    assert (kept.stat().st_uid, kept.stat().st_mode) == (before.st_uid, before.st_mode)
    assert not disks.image(school.folder, name).exists()


def test_a_home_that_does_not_fit_is_named_and_left_whole(school, work, capsys):
    size_homes(school, 0)
    work.write_bytes(b"x" * 101 * 2**20)
    size_homes(school, 100)
    assert "no limit on the disk space of Student one" in capsys.readouterr().err
    size_homes(school, shutil.disk_usage(work.parent).total >> 20)
    assert "Lower --disk" in capsys.readouterr().err
    assert work.stat().st_size == 101 * 2**20 and not work.parent.is_mount()


def test_restored_files_are_not_hidden_under_an_image(school, work):
    subprocess.run(["umount", work.parent], check=True)
    work.write_text("from a backup")
    with pytest.raises(CourseError, match="hold work"):
        school.enrol("one")
    shutil.rmtree(school.folder.disks)
    school.enrol("one")
    assert work.read_text() == "from a backup"


def test_a_start_ends_leftovers_and_names_the_missing_limits(school, tmp_path, monkeypatch, capsys):
    school.enrol("one", "two")
    uid = school.home("two").stat().st_uid
    leftover = subprocess.Popen(["sleep", "600"], user=uid, group=uid)
    school.enrol("one")
    monkeypatch.setattr(cgroups, "_MOUNT", tmp_path)
    with limits.applied(school.folder, Options("", "", 0, 1500, 0, 60, False, None, [])) as given:
        assert given.groups == []
    assert leftover.wait(60) == -9
    said = capsys.readouterr().err
    assert "no limit on memory" in said and "no limit on processor share" in said
