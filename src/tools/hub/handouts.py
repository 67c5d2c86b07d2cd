"""Gives the class what `release` wrote: the same files for all, or a folder for each student."""

from pathlib import Path

from tools import CourseError, course
from tools.hub import accounts, home, members
from tools.hub.folder import HubFolder
from tools.hub.members import Member


def hand_out(folder: HubFolder, source: Path) -> None:
    folder.ensure_exists()
    enrolled = [member for member in members.load(folder) if member.enrolled]
    if not all(accounts.find(folder, member.account) for member in enrolled):
        raise CourseError("the class has no accounts at present: start the hub first")
    common = course.handed_out(source)
    folders = [path for path in _left_out(source, common) if path.is_dir()]
    found = {path: course.handed_out(path) for path in folders}
    own = {_owner(path, enrolled).id: files for path, files in found.items() if files}
    strays = [path for path in _left_out(source, common) if not found.get(path)]
    strays += [stray for path in found if found[path] for stray in _left_out(path, found[path])]
    for path in strays:
        print(members.printable(f"{path} is left out, as no lesson declares it"))
    if not common and not any(own.values()):
        raise CourseError(f"{source} holds no files to hand out")
    failed = 0
    for member in enrolled:
        files = common | own.get(member.id, {})
        try:
            with accounts.inside_home(folder, member.account):
                left = home.give(files, from_teacher=True)
        except (OSError, CourseError) as error:
            print(f"{member}: failed: {members.printable(str(error))}")
            failed += 1
            continue
        notes = [f"{name} was not replaced, because they have changed it" for name in left]
        if own and member.id not in own and not member.teacher:
            notes.append(f"{source} has no folder for them")
        print(members.printable("; ".join([f"{member}: {len(files) - len(left)} given", *notes])))
    if failed:
        raise CourseError(f"{failed} of {len(enrolled)} did not get the files: see above")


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
