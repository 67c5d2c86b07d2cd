"""Making and removing the class's accounts."""

import csv
import os
import pwd
import subprocess
from pathlib import Path

import pytest

from tools import CourseError
from tools.hub import accounts, enrolment, members, passwords
from tools.hub.folder import HubFolder


def sheet(school):
    with school.folder.new_passwords.open(encoding="utf-8-sig") as file:
        return {row["login"]: row["password"] for row in csv.DictReader(file)}


def may_read(uid, path):
    return (
        subprocess.run(["test", "-r", path], user=uid, group=uid, extra_groups=[]).returncode == 0
    )


@pytest.fixture
def stranger(school):
    """Makes an account that is not the hub's."""
    names = []

    def make(name, *options):
        subprocess.run(["useradd", "--no-create-home", *options, name], check=True)
        names.append(name)
        return pwd.getpwnam(name)

    yield make
    for name in names:
        subprocess.run(["userdel", name], check=True)


def test_it_says_what_it_will_do_and_does_nothing_unasked(school, capsys):
    with pytest.raises(CourseError, match="nothing was changed"):
        school.enrol("one", yes=False)
    said = capsys.readouterr().out
    for part in (f"{school.stem}-001 for Student one", school.folder.path, school.checkout):
        assert str(part) in said
    assert not school.folder.path.exists()
    assert not accounts.is_taken(f"{school.stem}-001")
    assert school.checkout.stat().st_mode & 0o777 == 0o755


def test_a_roster_cannot_name_an_account_and_a_taken_name_is_passed_over(school, stranger):
    other = stranger(f"{school.stem}-001")
    root = pwd.getpwnam("root")
    school.enrol("root", other.pw_name)
    made = [member.account for member in members.load(school.folder)]
    assert made == [f"{school.stem}-002", f"{school.stem}-003"]
    enrolment.undo(school.folder, yes=True)
    assert (pwd.getpwnam("root"), pwd.getpwnam(other.pw_name)) == (root, other)


def test_an_account_made_since_under_the_same_name_is_left_alone(school, stranger):
    school.enrol("one")
    enrolment.undo(school.folder, yes=True)
    other = stranger(school.member("one").account)
    with pytest.raises(CourseError, match="not this hub's"):
        school.enrol("one")
    enrolment.undo(school.folder, yes=True)
    assert pwd.getpwnam(other.pw_name) == other


@pytest.mark.parametrize("login", ["../x", "-r", ".x", "a/b", "a\x1b[2J", "x" * 101, "a:b"])
def test_a_login_that_is_unsafe_in_a_path_is_refused(login):
    with pytest.raises(CourseError, match="cannot be a login"):
        members.ensure_valid([members.student("1", "Student One", login, "1")])


def test_a_student_cannot_take_the_teachers_login(school):
    roster = [members.student("1", "Student One", "Teacher", "1"), members.teacher("teacher")]
    with pytest.raises(CourseError, match="same login"):
        school.enrol_these(roster)


def test_passwords_are_random_hashed_private_and_kept(school):
    school.enrol("one", "two")
    given = sheet(school)
    stored = school.member("one").password_hash
    assert passwords.matches(given["one"], stored)
    assert passwords.matches(f" {given['one'].upper().replace('-', '')} ", stored)
    for wrong in (given["two"], "", stored, "\ud83d"):
        assert not passwords.matches(wrong, stored)
    assert not passwords.matches("", "")
    assert given["one"] not in school.folder.members.read_text(encoding="utf-8")
    uid = school.home("one").stat().st_uid
    assert may_read(uid, school.home("one"))
    for secret in (school.folder.members, school.folder.new_passwords, school.home("two")):
        assert not may_read(uid, secret)
    assert not may_read(uid, school.checkout)
    status = subprocess.check_output(["passwd", "--status", school.member("one").account])
    assert status.split()[1] == b"L"

    school.enrol("three", "two", "one")
    assert school.member("one").password_hash == stored
    assert sheet(school).items() > given.items()


def test_whoever_leaves_the_roster_keeps_their_work_and_loses_their_way_in(school, capsys):
    school.enrol("one", "two")
    home = school.home("one")
    school.enrol("two", "three")
    assert "stop Student one (one) from signing in" in capsys.readouterr().out
    assert school.member("one") is None
    assert home.is_dir() and school.home("three") != home
    school.enrol("one")
    assert school.home("one") == home


def test_undo_keeps_all_work_from_the_next_owner_of_the_number(school, stranger):
    school.enrol("one")
    name, uid = school.member("one").account, school.home("one").stat().st_uid
    outside = school.top / "outside"
    outside.write_text("root's own")
    with school.inside("one"):
        Path("work").write_text("mine")
        Path("link").symlink_to(outside)
    os.link(outside, school.home("one") / "hard link")
    running = subprocess.Popen(["sleep", "600"], user=uid, group=uid)

    enrolment.undo(school.folder, yes=True)
    assert running.wait(60) == -9
    assert not accounts.is_taken(name)
    assert not school.folder.new_passwords.exists()
    assert not school.member("one").password_hash
    assert school.checkout.stat().st_mode & 0o777 == 0o755
    stranger(f"{school.stem}-other", f"--uid={uid}")
    assert not may_read(uid, school.folder.kept / name / "work")

    school.enrol("one")
    work = school.home("one") / "work"
    assert work.read_text() == "mine"
    assert work.stat().st_uid == pwd.getpwnam(name).pw_uid != uid
    assert outside.stat().st_uid == 0


def test_a_running_hub_is_not_undone(school):
    school.enrol("one")
    with school.folder.locked(), pytest.raises(CourseError, match="is running"):
        enrolment.undo(school.folder, yes=True)
    assert school.home("one").is_dir()


def test_an_unfit_folder_is_refused(school):
    for name, mode in (("closed", 0o700), ("open", 0o777)):
        (school.top / name).mkdir()
        (school.top / name).chmod(mode)
    for place, reason in (
        (".", "holds something else"),
        ("closed/hub", "cannot enter"),
        ("open/hub", "other than root can change"),
        ("a:b", "colon"),
    ):
        with pytest.raises(CourseError, match=reason):
            HubFolder(school.top / place).ensure_usable()
