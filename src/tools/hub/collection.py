"""Copies one lesson out of every student's home, into a folder that `grade` reads."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tools import CourseError, course
from tools.hub import accounts, home, members
from tools.hub.folder import HubFolder
from tools.hub.system import printable

# A home is its student's to fill, so the search has limits.
MAX_DEPTH = 5
MAX_FOLDERS = 1000
MAX_FILES = 200
MAX_MEGABYTES = 100

_GRADE_ID = re.compile(rb'"grade_id":\s*"([^"]*)"')


@dataclass
class Found:
    files: dict[Path, tuple[bytes, float]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def take(self, paths: list[Path], is_wanted: Callable[[Path, bytes], bool]) -> None:
        size = 0
        for count, path in enumerate(paths):
            if count == MAX_FILES or size > MAX_MEGABYTES * 2**20:
                self.notes.append(f"there is too much: {len(paths) - count} files were not read")
                break
            try:
                content, time = home.read(path)
            except OSError as error:
                self.notes.append(f"{path} was not read: {error.strerror}")
                continue
            if is_wanted(path, content):
                self.files[path] = content, time
                size += len(content)


def collect(folder: HubFolder, lesson: Path, into: Path, crate: list[str]) -> None:
    """If the lesson has a crate, `crate` names its files, and that is what is collected."""
    is_copy = _recogniser(lesson)
    if into.exists() and (not into.is_dir() or any(into.iterdir())):
        raise CourseError(f"{into} is not empty: collect into a new folder")
    into.mkdir(parents=True, exist_ok=True)
    into.chmod(0o700)
    students = [one for one in members.load(folder) if one.enrolled and not one.teacher]
    handed_in = 0
    for student in students:
        found, crates = Found(), {}
        try:
            with accounts.inside_home(folder, student.account):
                paths = _files(found.notes)
                if crate:
                    crates = _crates(paths, lesson.stem, crate)
                    found.take([path for own in crates.values() for path in own], lambda *_: True)
                else:
                    notebooks = [path for path in paths if ".ipynb" in path.name.lower()]
                    found.take(sorted(notebooks, key=lambda x: x.name != lesson.name), is_copy)
        except CourseError as error:
            found.notes.append(str(error))
        (into / student.folder_name).mkdir()
        for path, (content, time) in found.files.items():
            copy = into / student.folder_name / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            os.utime(copy, (time, time))
        handed_in += bool(found.files)
        names = ", ".join(map(str, crates or found.files)) or "nothing found"
        print(printable("; ".join([f"{student}: {names}", *found.notes])))
    print(f"Collected {lesson.name} from {handed_in} of {len(students)} students into {into}.")


def _recogniser(lesson: Path) -> Callable[[Path, bytes], bool]:
    """Tells whether a notebook is a copy of `lesson`, whatever the student has called it."""
    known = {x.name: set(_GRADE_ID.findall(x.read_bytes())) for x in [*course.lessons(), lesson]}

    def is_copy(path: Path, content: bytes) -> bool:
        ids = set(_GRADE_ID.findall(content))
        shared = {name: len(ids & own) / (len(ids | own) or 1) for name, own in known.items()}
        is_nearest = 0 < shared[lesson.name] == max(shared.values())
        return is_nearest or lesson.stem.lower() in path.name.lower()

    return is_copy


def _crates(paths: list[Path], name: str, starter: list[str]) -> dict[Path, list[Path]]:
    """The files of each crate that has this name, or most of the starter's sources."""
    tops = {Path(file).parts[0] for file in starter}
    sources = [file for file in starter if file.startswith("src/")]
    present = set(paths)
    return {
        root: [x for x in paths if x.is_relative_to(root) and x.parts[len(root.parts)] in tops]
        for root in dict.fromkeys(x.parent.parent for x in paths if x.parent.name == "src")
        if root.name == name or 2 * sum(root / file in present for file in sources) > len(sources)
    }


def _files(notes: list[str]) -> list[Path]:
    """Those under the working folder, the nearest first, but for hidden ones and Cargo's."""

    def unreadable(error: OSError) -> None:
        notes.append(f"the folder {error.filename} was not searched: {error.strerror}")

    paths: list[Path] = []
    for count, (place, folders, files) in enumerate(os.walk(".", onerror=unreadable), start=1):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if "Cargo.toml" in files and "target" in folders:
            folders.remove("target")
        if folders and len(Path(place).parts) == MAX_DEPTH:
            notes.append(f"the folders in {place} lie too deep to be searched")
            folders.clear()
        paths += (Path(place, name) for name in sorted(files) if not name.startswith("."))
        if count == MAX_FOLDERS:
            notes.append(f"only the first {MAX_FOLDERS} folders were searched")
            break
    return sorted(paths, key=lambda path: len(path.parts))
