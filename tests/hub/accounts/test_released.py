"""A hub's folder and accounts from version 2 serve the same class."""

import csv
import shutil
import subprocess
from pathlib import Path

from tools import ROOT
from tools.hub import home, members, passwords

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
