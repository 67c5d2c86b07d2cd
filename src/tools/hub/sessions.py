"""A new password ends its owner's sessions. The command tells the running hub through a socket."""

import socket
from contextlib import suppress

from tools import CourseError
from tools.hub import members, passwords
from tools.hub.folder import HubFolder

ENDED = b"ended\n"
TIMEOUT_SECONDS = 60


def replace_password(folder: HubFolder, login: str) -> None:
    everyone = members.load(folder)
    member = members.signing_in(everyone, login)
    if member is None:
        raise CourseError(f"nobody on the roster signs in as {login!r}: see {folder.members}")
    password = passwords.renew(member)
    members.save(folder, everyone)
    print(f"The new password of {member} is {password}", flush=True)
    # A hub that is not running has no sessions.
    with socket.socket(socket.AF_UNIX) as hub, suppress(FileNotFoundError, ConnectionRefusedError):
        hub.settimeout(TIMEOUT_SECONDS)
        hub.connect(str(folder.sign_out))
        hub.sendall(f"{member.login}\n".encode())
        with suppress(TimeoutError):
            if hub.recv(len(ENDED)) == ENDED:
                return
        raise CourseError(f"{member} may still be signed in: start the hub again")
