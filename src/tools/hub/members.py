"""Everyone who has ever had a place on the hub, and the record that remembers them."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from tools import CourseError
from tools.hub.folder import HubFolder, write_secret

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

    def __str__(self) -> str:
        return printable(self.login if self.name == self.login else f"{self.name} ({self.login})")


def student(number: str, name: str, login: str, folder_name: str) -> Member:
    return Member(number, name, _checked(login or number), folder_name)


def teacher(login: str) -> Member:
    login = _checked(login)
    return Member(f"teacher {login}", login, login, teacher=True)


def normal(login: str) -> str:
    """A login as the hub stores it, however it was typed."""
    return ".".join(unicodedata.normalize("NFC", login).lower().split())


def _checked(login: str) -> str:
    if not _LOGIN.fullmatch(normal(login)):
        raise CourseError(
            f"{login!r} cannot be a login: use up to 100 letters, digits and . @ + ' - _"
        )
    return normal(login)


def ensure_distinct(members: Iterable[Member]) -> None:
    seen: dict[tuple[str, str], Member] = {}
    for member in members:
        for key in (("login", member.login), ("id", member.id)):
            if (other := seen.setdefault(key, member)) is not member:
                raise CourseError(f"{other} and {member} have the same {key[0]}: change one")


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


def printable(text: str) -> str:
    """Keeps a name or a file name from sending commands to the teacher's terminal."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
