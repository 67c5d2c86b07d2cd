"""The tasks behind `cargo xtask hub`. Each takes its arguments as one JSON object."""

import json
from pathlib import Path

from tools import USAGE, CourseError, main
from tools.hub import collection, confinement, enrolment, handouts, members, sessions
from tools.hub.folder import HubFolder
from tools.hub.options import Options


def perform(arguments: list[str]) -> None:
    if len(arguments) != 3:
        raise CourseError(USAGE)
    task, folder, given = arguments[0], HubFolder(Path(arguments[1])), json.loads(arguments[2])
    if task != "enrol":
        folder.ensure_exists()
    match task:
        case "enrol":
            students = members.read_roster(Path(given["roster"]))
            roster = [*students, *map(members.teacher, given["teachers"])]
            prefix = Path(given["prefix"])
            confinement.ensure_possible([folder.path, prefix], given["share_network"])
            enrolment.enrol(folder, roster, given["accounts"], prefix, given["yes"])
        case "serve":
            # Only the shared install's Python has JupyterHub.
            from tools.hub import app

            app.serve(folder, Options(**given))
        case "collect":
            collection.collect(folder, Path(given["lesson"]), Path(given["into"]), given["crate"])
        case "hand-out":
            handouts.hand_out(folder, Path(given["folder"]))
        case "return":
            handouts.return_feedback(folder, Path(given["grades"]))
        case "password":
            sessions.replace_password(folder, given["login"])
        case "undo":
            enrolment.undo(folder, given["yes"])


if __name__ == "__main__":
    main(perform)
