"""The tasks behind `cargo xtask hub`."""

import subprocess
from pathlib import Path

from tools import USAGE, CourseError, course, main
from tools.hub import enrolment, members, passwords
from tools.hub.folder import HubFolder
from tools.hub.options import Options


def perform(arguments: list[str]) -> None:
    # `serve` runs in the shared install's Python, and the rest in the cache's. Each lacks some
    # of the other's packages.
    task, place, *rest = arguments
    folder = HubFolder(Path(place))
    match task, *rest:
        case ["enrol", roster, stem, prefix, share_network, yes, *teachers]:
            everyone = [*_students(Path(roster)), *map(members.teacher, teachers)]
            if share_network == "false":
                _ensure_private_networks()
            enrolment.enrol(folder, everyone, stem, Path(prefix), yes == "true")
        case ["configure", idle_seconds]:
            from tools.hub import contents

            contents.write_settings(folder, int(idle_seconds))
        case ["serve", prefix, ip, port, megabytes, share_network, config, *proxy]:
            from tools.hub import app

            own = Path(config) if config else None
            shared = share_network == "true"
            options = Options(Path(prefix), ip, int(port), int(megabytes), shared, own)
            app.serve(folder, options, proxy)
        case ["collect", lesson, into]:
            from tools.hub import collection

            collection.collect(folder, Path(lesson), Path(into))
        case ["hand-out", source]:
            from tools.hub import handouts

            handouts.hand_out(folder, Path(source))
        case ["password", login]:
            _new_password(folder, login)
        case ["undo", yes]:
            enrolment.undo(folder, yes == "true")
        case _:
            raise CourseError(USAGE)


def _students(path: Path) -> list[members.Member]:
    rows = course.roster(path)
    return [
        members.student(row["id"], row["name"], row["login"], row["folder_name"]) for row in rows
    ]


def _ensure_private_networks() -> None:
    if subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode:
        raise CourseError(
            "this machine cannot give each student a private network, as is usual in a container. "
            "Use a virtual machine, or add --share-network, which lets a determined student "
            "follow what another runs"
        )


def _new_password(folder: HubFolder, login: str) -> None:
    folder.ensure_exists()
    everyone = members.load(folder)
    member = members.signing_in(everyone, login)
    if member is None:
        raise CourseError(f"nobody on the roster signs in as {login!r}: see {folder.members}")
    password = passwords.renew(member)
    members.save(folder, everyone)
    print(f"The new password of {member} is {password}")


if __name__ == "__main__":
    main(perform)
