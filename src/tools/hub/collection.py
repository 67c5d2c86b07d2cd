"""Copies one lesson out of every student's home, into a folder that `grade` reads."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from tools import CourseError, course, crate, notebook
from tools.hub import accounts, home, members
from tools.hub.folder import HubFolder

# A home is its student's to fill, so the search has limits.
MAX_DEPTH = 5
MAX_FOLDERS = 1000
MAX_NOTEBOOKS = 200
MAX_COLLECTED = 10
MAX_CRATE_FILES = 100
MAX_CRATE_MEGABYTES = 20

_GRADE_ID = re.compile(rb'"grade_id":\s*"([^"]*)"')


class Lessons:
    """Tells which lesson a notebook is a copy of, whatever the student has called it."""

    def __init__(self, wanted: Path) -> None:
        self.wanted = wanted.name
        starter = crate.beside(wanted)
        self.starter = list(crate.files(starter)) if starter else []
        """The files of the lesson's crate, if it has one. Then that is what is collected."""
        paths = [*course.lessons(), wanted]
        self._ids = {path.name: set(_GRADE_ID.findall(path.read_bytes())) for path in paths}

    def is_wanted(self, path: Path, content: bytes) -> bool:
        ids = set(_GRADE_ID.findall(content))
        shared = {name: len(ids & own) / (len(ids | own) or 1) for name, own in self._ids.items()}
        return self.is_named_so(path) or 0 < shared[self.wanted] == max(shared.values())

    def is_named_so(self, path: Path) -> bool:
        return Path(self.wanted).stem.lower() in path.name.lower()


@dataclass
class Found:
    files: dict[Path, tuple[bytes, float]] = field(default_factory=dict)
    crates: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def collect(folder: HubFolder, lesson: Path, into: Path) -> None:
    folder.ensure_exists()
    if any(map(notebook.stage_file, notebook.read(lesson).cells)) and not crate.beside(lesson):
        raise CourseError(f"{lesson} needs its crate beside it, in {lesson.with_suffix('')}")
    lessons = Lessons(lesson)
    if into.exists() and (not into.is_dir() or any(into.iterdir())):
        raise CourseError(f"{into} is not empty: collect into a new folder")
    into.mkdir(parents=True, exist_ok=True)
    into.chmod(0o700)
    students = [one for one in members.load(folder) if one.enrolled and not one.teacher]
    handed_in = 0
    for student in students:
        try:
            with accounts.inside_home(folder, student.account):
                found = search_crates(lessons) if lessons.starter else search(lessons)
        except CourseError as error:
            found = Found(notes=[str(error)])
        (into / student.folder_name).mkdir()
        for path, (content, time) in found.files.items():
            copy = into / student.folder_name / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            os.utime(copy, (time, time))
        handed_in += bool(found.files)
        names = ", ".join(map(str, found.crates or found.files)) or "nothing found"
        print(members.printable("; ".join([f"{student}: {names}", *found.notes])))
    print(f"Collected {lesson.name} from {handed_in} of {len(students)} students into {into}.")


def search(lessons: Lessons) -> Found:
    """The wanted notebooks under the working folder, those nearest the top first."""
    found = Found()
    for path in _notebooks(lessons, found.notes):
        try:
            content, time = home.read(path)
        except OSError as error:
            found.notes.append(f"{path} was not read: {error.strerror}")
            continue
        if not lessons.is_wanted(path, content):
            continue
        if len(found.files) < MAX_COLLECTED:
            found.files[path] = content, time
        else:
            found.notes.append(f"{path} was left: only {MAX_COLLECTED} copies are taken")
    return found


def search_crates(lessons: Lessons) -> Found:
    """The sources and tests of each copy of the lesson's crate under the working folder."""
    found = Found()
    paths = _files(found.notes)
    roots = {path.parent.parent for path in paths if path.parent.name == "src"}
    for root in sorted(roots, key=lambda root: (len(root.parts), root)):
        inside = [path.relative_to(root) for path in paths if path.is_relative_to(root)]
        names = [str(name) for name in inside if name.parts[0] in (crate.MANIFEST, "src", "tests")]
        if root.name != Path(lessons.wanted).stem and not crate.is_copy(names, lessons.starter):
            continue
        if len(found.crates) == MAX_COLLECTED:
            found.notes.append(f"{root} was left: only {MAX_COLLECTED} copies are taken")
            continue
        found.crates.append(root)
        size = 0
        for count, name in enumerate(names):
            if count == MAX_CRATE_FILES or size > MAX_CRATE_MEGABYTES * 2**20:
                found.notes.append(f"{root} is too large: {len(names) - count} files were left")
                break
            try:
                found.files[root / name] = home.read(root / name)
                size += len(found.files[root / name][0])
            except OSError as error:
                found.notes.append(f"{root / name} was not read: {error.strerror}")
    return found


def _notebooks(lessons: Lessons, notes: list[str]) -> list[Path]:
    paths = [path for path in _files(notes) if ".ipynb" in path.name.lower()]
    if len(paths) > MAX_NOTEBOOKS:
        notes.append(f"only {MAX_NOTEBOOKS} of {len(paths)} notebooks were read")
    paths.sort(key=lambda path: (path.name != lessons.wanted, len(path.parts), path))
    return paths[:MAX_NOTEBOOKS]


def _files(notes: list[str]) -> list[Path]:
    """The files under the working folder, but for those that are hidden or that Cargo built."""

    def unreadable(error: OSError) -> None:
        notes.append(f"the folder {error.filename} was not searched: {error.strerror}")

    paths: list[Path] = []
    for count, (place, folders, files) in enumerate(os.walk(".", onerror=unreadable), start=1):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if crate.MANIFEST in files and "target" in folders:
            folders.remove("target")
        if folders and len(Path(place).parts) == MAX_DEPTH:
            notes.append(f"the folders in {place} lie too deep to be searched")
            folders.clear()
        paths += (Path(place, name) for name in sorted(files) if not name.startswith("."))
        if count == MAX_FOLDERS:
            notes.append(f"only the first {MAX_FOLDERS} folders were searched")
            break
    return paths
