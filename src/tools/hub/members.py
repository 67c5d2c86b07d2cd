"""Everyone who has ever had a place on the hub, and the record that remembers them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from tools import CourseError, course
from tools.hub.folder import HubFolder, write_secret
from tools.hub.system import printable

# A login becomes part of a web address, and the name of a folder.
_LOGIN = re.compile(r"\w[\w.@+'-]{0,99}")


@dataclass
class Member:
    id: str
    """Says who this is from one roster to the next, whatever happens to the name or login."""
    name: str
    login: str
    folder_name: str = ""
    """What `release` and `grade` call this student's folder."""
    teacher: bool = False
    enrolled: bool = True
    account: str = ""
    """The system account. The hub numbers these, so nothing in a roster can name one."""
    password_hash: str = ""
    participant: str = ""
    """The number in a Moodle worksheet, which differs for each assignment."""
    id_lasts: bool = False
    """Version 2 lacks this field, and took a participant number for an id."""

    def __str__(self) -> str:
        return printable(self.login if self.name == self.login else f"{self.name} ({self.login})")


def student(id: str, name: str, login: str, folder_name: str, participant: str = "") -> Member:
    return Member(
        id, name, normal(login or id), folder_name, participant=participant, id_lasts=True
    )


def teacher(login: str) -> Member:
    login = normal(login)
    return Member(f"teacher {login}", login, login, teacher=True, id_lasts=True)


def read_roster(file: Path) -> list[Member]:
    fields = ("id", "name", "login", "folder_name", "participant")
    return [student(*(row[field] for field in fields)) for row in course.roster(file)]


def normal(login: str) -> str:
    """A login as the hub stores it, however it was typed."""
    return ".".join(unicodedata.normalize("NFC", login).lower().split())


def ensure_valid(members: Iterable[Member]) -> None:
    seen: dict[tuple[str, str], Member] = {}
    for member in members:
        if not _LOGIN.fullmatch(member.login):
            raise CourseError(
                f"{member.login!r} cannot be a login: use up to 100 letters, digits and . @ + ' - _"
            )
        for key in (("login", member.login), ("id", member.id)):
            if (other := seen.setdefault(key, member)) is not member:
                raise CourseError(f"{other} and {member} have the same {key[0]}: change one")


def identify(records: Sequence[Member], roster: Sequence[Member]) -> dict[str, Member]:
    """The record of each of the roster's ids that has one."""
    found: dict[str, Member] = {}
    owners: dict[str, Member] = {}
    for member in roster:
        # Version 2 may have left a student several records. The one last used comes first.
        if record := next((one for one in records if _is_same(one, member)), None):
            if (other := owners.setdefault(record.account, member)) is not member:
                raise CourseError(
                    f"cannot tell whether {record} is now {other} or {member}: "
                    "start the hub once with the roster that it last had"
                )
            found[member.id] = record
    return found


def _is_same(record: Member, member: Member) -> bool:
    same_name = record.name == member.name
    if record.id_lasts or not record.id.isdecimal():
        # A later export may have another column of ids.
        return record.id == member.id or (same_name and record.login == member.login)
    # This id may be a participant number, which by now is somebody else's.
    if record.login != record.id:
        same_id = record.id == member.id and not member.participant
        return record.login == member.login or (same_id and same_name)
    if member.participant:
        return record.id == member.participant and same_name
    return record.id == member.id


def load(folder: HubFolder) -> list[Member]:
    if not folder.members.exists():
        return []
    try:
        return [Member(**row) for row in json.loads(folder.members.read_text(encoding="utf-8"))]
    except (ValueError, TypeError) as error:
        raise CourseError(f"{folder.members} is damaged ({error}): restore a backup") from error


def save(folder: HubFolder, members: Iterable[Member]) -> None:
    rows = [asdict(member) for member in members]
    write_secret(folder.members, json.dumps(rows, indent=1, ensure_ascii=False))


def signing_in(members: Iterable[Member], login: str) -> Member | None:
    """The enrolled member with this login."""
    return next((one for one in members if one.enrolled and one.login == normal(login)), None)
