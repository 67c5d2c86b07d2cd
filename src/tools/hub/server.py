"""One student's JupyterLab. The hub runs `python -m tools.hub.server` as root, and it gives up
root's rights before it touches anything of the student's."""

import json
import os
import pwd
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from tools import CourseError
from tools.hub import cgroups, confinement, home

# What a kernel holds between cells, with some room.
KERNEL_MEGABYTES = 500
# For the server, the compiler and the running cell.
WORKING_MEGABYTES = 1200


def kernels_within(megabytes: int) -> int:
    return max(1, (megabytes - WORKING_MEGABYTES) // KERNEL_MEGABYTES)


def copy_lessons(lessons: Path) -> None:
    """A full disk must not keep a student from the work that they have."""
    try:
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
    from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
    from jupyterhub.singleuser.extension import JupyterHubSingleUser
    from traitlets import Type

    class StudentFiles(AsyncLargeFileManager):
        @contextmanager
        def atomic_writing(self, os_path: str, **options: Any) -> Iterator[IO[Any]]:
            """Jupyter's own writes into the file, so a full disk or a kill can cut it short."""
            path = Path(os_path).resolve()
            with self.perm_to_403(os_path), home.replacing(path, options.get("encoding")) as draft:
                if path.exists():
                    # Fails if the student has made the file read-only.
                    path.open("r+").close()
                    shutil.copymode(path, draft.name)
                yield draft

    class StudentServerApp(ServerApp):
        contents_manager_class = Type(StudentFiles)

        def _find_http_port(self) -> None:
            """The hub has chosen the port, and opened it."""

        def _bind_http_server(self) -> None:
            listener.setblocking(False)
            self.http_server.add_socket(listener)
            limit_kernels(self.kernel_manager, kernels_within(int(os.environ["MEM_LIMIT"]) >> 20))

    JupyterHubSingleUser.serverapp_class = StudentServerApp
    JupyterHubSingleUser.launch_instance([])


def limit_kernels(manager: Any, most: int) -> None:
    """A refusal that says what to do is kinder than a kernel that the limit on memory ends."""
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


def main(name: str, descriptor: int, groups: list[str], private: list[str], prefix: str) -> None:
    account, listener = pwd.getpwnam(name), socket.socket(fileno=descriptor)
    listener.set_inheritable(False)
    for group in groups:
        cgroups.join(Path(group))
    if "network" in private:
        confinement.leave_network()
    if "temporary" in private:
        confinement.mount_temporary_folders(account, (int(os.environ["MEM_LIMIT"]) >> 20) // 4)
    confinement.become(account)
    # The course's folder is closed to students.
    sys.path.remove(os.environ.pop("PYTHONPATH"))
    # With a full home, the server must still start, so that the student can delete something.
    os.environ["JUPYTER_RUNTIME_DIR"] = tempfile.mkdtemp(prefix="jupyter-")
    copy_lessons(Path(prefix, "lessons"))
    serve(listener)


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
