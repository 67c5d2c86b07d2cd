"""Gives the class what `release` wrote, and each student the feedback that `grade` wrote."""

import os
from contextlib import suppress
from pathlib import Path

from tools import CourseError, course
from tools.hub import accounts, home, members
from tools.hub.folder import HubFolder
from tools.hub.members import Member
from tools.hub.system import printable


def hand_out(folder: HubFolder, source: Path) -> None:
    enrolled = _enrolled(folder)
    common = course.handed_out(source)
    folders = [path for path in _left_out(source, common) if path.is_dir()]
    found = {path: course.handed_out(path) for path in folders}
    own = {_owner(path, enrolled).id: files for path, files in found.items() if files}
    strays = [path for path in _left_out(source, common) if not found.get(path)]
    strays += [stray for path in found if found[path] for stray in _left_out(path, found[path])]
    for path in strays:
        print(printable(f"{path} is left out, as no lesson declares it"))
    if not common and not any(own.values()):
        raise CourseError(f"{source} holds no files to hand out")
    failed = 0
    for member in enrolled:
        files = common | own.get(member.id, {})
        try:
            with accounts.inside_home(folder, member.account):
                left = home.give(files, from_teacher=True)
        except (OSError, CourseError) as error:
            print(f"{member}: failed: {printable(str(error))}")
            failed += 1
            continue
        notes = [f"{name} was not replaced, because they have changed it" for name in left]
        if own and member.id not in own and not member.teacher:
            notes.append(f"{source} has no folder for them")
        print(printable("; ".join([f"{member}: {len(files) - len(left)} given", *notes])))
    if failed:
        raise CourseError(f"{failed} of {len(enrolled)} did not get the files: see above")


def return_feedback(folder: HubFolder, grades: Path) -> None:
    roster = grades / ".records" / "roster.csv"
    if not roster.is_file():
        raise CourseError(
            f"{grades} is not a folder that `cargo xtask grade --roster` wrote, so nothing says "
            "whose pages it holds"
        )
    students = members.read_roster(roster)
    records = members.identify(_enrolled(folder), students)
    places = sorted({page.parent for page in grades.glob("feedback/*/*.html")})
    if not places:
        raise CourseError(f"{grades} holds no feedback")
    failed = 0
    for place in places:
        pages = {f"feedback/{x.name}": x.read_bytes() for x in sorted(place.glob("*.html"))}
        try:
            member = _recipient([x for x in students if x.folder_name == place.name], records)
            with accounts.inside_home(folder, member.account):
                _deliver(pages)
            print(printable(f"{member}: {', '.join(pages)}"))
        except (OSError, CourseError) as error:
            print(printable(f"{place} was not returned: {error}"))
            failed += 1
    if failed:
        raise CourseError(f"{failed} of {len(places)} students did not get their feedback")


def _recipient(named: list[Member], records: dict[str, Member]) -> Member:
    if len(named) != 1:
        raise CourseError("it is not the folder of one student on the roster")
    (student,) = named
    if not (member := records.get(student.id)):
        raise CourseError(f"nobody on the hub has the id {student.id}")
    # Another class may use the same numbers, so the name or a real login must agree too.
    same_login = student.login == member.login != members.normal(member.id)
    if not (student.name == member.name or same_login or "@" in student.id):
        raise CourseError(f"on the hub, the id {student.id} belongs to {member}")
    return member


def _deliver(pages: dict[str, bytes]) -> None:
    """A regrade's page must arrive, so a file that the student has changed is moved aside."""
    for name in home.give(pages, from_teacher=True):
        with suppress(FileNotFoundError, NotADirectoryError):
            Path(name).rename(f"{name}.{os.urandom(3).hex()}.old")
        if home.give({name: pages[name]}, from_teacher=True):
            raise CourseError("they must first rename their own `feedback`, which is not a folder")


def _enrolled(folder: HubFolder) -> list[Member]:
    enrolled = [member for member in members.load(folder) if member.enrolled]
    if not all(accounts.find(folder, member.account) for member in enrolled):
        raise CourseError("the class has no accounts at present: start the hub first")
    return enrolled


def _left_out(source: Path, given: dict[str, bytes]) -> list[Path]:
    tops = {name.partition("/")[0] for name in given}
    return sorted(x for x in source.iterdir() if x.name not in tops and not x.name.startswith("."))


def _owner(path: Path, enrolled: list[Member]) -> Member:
    owners = [one for one in enrolled if one.folder_name == path.name] or [
        one for one in enrolled if members.normal(path.name) in (members.normal(one.id), one.login)
    ]
    if len(owners) != 1:
        raise CourseError(f"{path} is not the folder of one student: name it by their id or login")
    return owners[0]
