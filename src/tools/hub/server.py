"""One student's JupyterLab. The hub runs `python -m tools.hub.server` as root, and it gives up
root's rights before it touches anything of the student's."""

import os
import pwd
import shutil
import socket
import sys
from pathlib import Path
from typing import Any

from tools import CourseError
from tools.hub import confinement, home

# What a kernel holds between cells, with some room.
KERNEL_MEGABYTES = 500
# For the server, the compiler and the running cell.
WORKING_MEGABYTES = 1200


def kernels_within(megabytes: int) -> int:
    return max(1, (megabytes - WORKING_MEGABYTES) // KERNEL_MEGABYTES)


def furnish(lessons: Path) -> None:
    """A full disk must not keep a student from the work that they have."""
    scratch = Path(".tmp").absolute()
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        scratch.mkdir(exist_ok=True)
        os.environ["TMPDIR"] = str(scratch)
        # The shared install holds only what `release` wrote, and its own hidden receipt.
        files = (path for path in lessons.rglob("*") if path.is_file())
        copies = {path.relative_to(lessons).as_posix(): path.read_bytes() for path in files}
        copies.pop(".recipe")
        home.give(copies, from_teacher=False)
    except OSError as error:
        print(f"The lessons were not copied: {error}", file=sys.stderr)


def serve(listener: socket.socket) -> None:
    # Jupyter reads the home folder as it is imported, which root must not do.
    from jupyter_server.serverapp import ServerApp
    from jupyterhub.singleuser.extension import JupyterHubSingleUser

    class StudentServerApp(ServerApp):
        def _find_http_port(self) -> None:
            """The hub has chosen the port, and opened it."""

        def _bind_http_server(self) -> None:
            listener.setblocking(False)
            self.http_server.add_socket(listener)
            limit_kernels(self.kernel_manager, kernels_within(int(os.environ["MEM_LIMIT"]) >> 20))

    JupyterHubSingleUser.serverapp_class = StudentServerApp
    JupyterHubSingleUser.launch_instance([])


def limit_kernels(manager: Any, most: int) -> None:
    """A refusal that says what to do is kinder than a kernel that the cap on memory ends."""
    start = manager.start_kernel

    async def start_kernel(**settings: Any) -> Any:
        if len(manager) >= most:
            # JupyterLab shows this in a dialog that does not wrap lines.
            raise CourseError(
                f"You can run {most} notebook{'s' * (most > 1)} at a time.\n"
                "Choose No Kernel, close this tab and another, then open this notebook again.\n"
                "If no other is open, choose Kernel > Shut Down All Kernels first."
            )
        return await start(**settings)

    manager.start_kernel = start_kernel


if __name__ == "__main__":
    name, descriptor, network, prefix = sys.argv[1:]
    inherited = socket.socket(fileno=int(descriptor))
    inherited.set_inheritable(False)
    if network == "private":
        confinement.leave_network()
    confinement.become(pwd.getpwnam(name))
    # The course's folder is closed to students.
    sys.path.remove(os.environ.pop("PYTHONPATH"))
    furnish(Path(prefix, "lessons"))
    serve(inherited)
