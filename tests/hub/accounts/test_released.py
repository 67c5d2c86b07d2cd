"""A hub's folder and accounts from version 2 serve the same class."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tools import ROOT, CourseError
from tools.hub import home, limits, members, passwords

V2 = ROOT / "tests" / "released" / "v2"


def test_everyone_keeps_their_account_password_and_work(school):
    shutil.copytree(V2 / "hub", school.folder.path)
    for line in (V2 / "hub-passwd.txt").read_text().splitlines():
        name, _, _, _, comment, stored_home, shell = line.split(":")
        own = school.folder.path / Path(stored_home).relative_to("/var/lib/guesswork")
        options = ["--user-group", "--comment", comment, "--home-dir", own, "--shell", shell]
        subprocess.run(["useradd", *options, name], check=True)
        subprocess.run(["chown", "--recursive", f"{name}:", own], check=True)

    school.enrol_these(
        [*(student(id) for id in ("1003", "1001", "1002")), members.teacher("teacher")]
    )

    limits.size_homes(school.folder, members.load(school.folder), 100)

    sheet = (V2 / "hub" / "private" / "new-passwords.csv").read_text("utf-8-sig").splitlines()
    for number, row in enumerate(csv.DictReader(sheet), start=1):
        member = school.member(row["login"])
        assert member.account == f"guesswork-v2-{number:03}"
        assert passwords.matches(row["password"], member.password_hash)
    assert number == 4
    for login, words in (("1001", "ferris\ncrab\n"), ("1002", "new\n")):
        with school.inside(login):
            home.give({"words.txt": b"new\n"}, from_teacher=True)
        assert (school.home(login) / "words.txt").read_text() == words


def student(id):
    return members.student(id, f"Student {id}", id, id)


def store_as_version_2(school, *rows):
    """Each row is an id, a name and a login. Returns their accounts."""
    school.folder.create()
    records = [
        {"id": id, "name": name, "login": login, "account": f"{school.stem}-{number:03}"}
        for number, (id, name, login) in enumerate(rows, start=1)
    ]
    school.folder.members.write_text(json.dumps(records))
    return [record["account"] for record in records]


def enrol_worksheet(school, *rows):
    """Each row is a participant number, a name and an address. Returns their accounts."""
    lines = ["Identifier,Full name,Email address,Status,Grade,Maximum Grade"]
    lines += [f"Participant {number},{name},{mail},,,100.00" for number, name, mail in rows]
    (school.top / "worksheet.csv").write_text("\n".join(lines))
    school.enrol_these(members.read_roster(school.top / "worksheet.csv"))
    return [school.member(mail).account for _, _, mail in rows]


def test_participant_numbers_give_way_to_lasting_ids(school):
    a, b, c, d = (f"{letter}@example.com" for letter in "abcd")
    one, two, away, _ = store_as_version_2(
        school, ("13", "One", a), ("14", "Two", b), ("15", "Away", c), ("7", "One", a)
    )
    # The numbers have changed hands, and a newcomer has the number and name of one who is away.
    *kept, new = enrol_worksheet(school, (14, "One", a), (13, "Renamed", b), (15, "Away", d))
    assert kept == [one, two] and new not in (one, two, away)
    later = enrol_worksheet(school, (13, "Away", c), (21, "One", a), (14, "Away", d))
    assert later == [away, one, new]
    school.enrol_these([members.student("14", "One", a, "", participant="3")])
    assert school.member(a).account == one


def test_a_number_that_was_also_the_login_needs_the_same_name(school):
    one, two = store_as_version_2(school, ("13", "One", "13"), ("14", "Two", "14"))
    found = enrol_worksheet(school, (13, "One", "a@example.com"), (14, "New", "b@example.com"))
    assert found[0] == one and found[1] != two


def test_another_kind_of_id_is_not_taken_for_a_participant_number(school):
    (one,) = store_as_version_2(school, ("13", "One", "a"))
    with pytest.raises(CourseError, match="cannot tell"):
        school.enrol_these(
            [members.student("13", "One", "b", ""), members.student("9", "X", "a", "")]
        )
    school.enrol_these(
        [members.student("13", "Two", "b", ""), members.student("9", "One", "a", "")]
    )
    assert school.member("a").account == one != school.member("b").account
