"""Puts the launcher into a folder of its own, and tells Jupyter how to start it."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tools import ROOT, course
from tools.kernel import files
from tools.kernel.launcher import settings as launcher_settings
from tools.kernel.launcher.settings import Settings

_LAUNCHER = "src/tools/kernel/launcher/"
# Users copy the kernelspec, so the name and the argument of this file must never change.
_SCRIPT = "launch.py"
_SCRIPT_TEXT = b"""import sys
from pathlib import Path

from launcher.main import main

sys.exit(main(Path(__file__).parent, Path(sys.argv[1])))
"""


@dataclass(frozen=True)
class Toolchain:
    version: str
    sysroot: Path
    # The folder of the standard library's compiled files, and that of its source.
    libraries: Path
    sources: Path

    @staticmethod
    def find(folder: Path) -> "Toolchain":
        """The one that `rustc` means in `folder`."""

        def ask(*question: str) -> str:
            return subprocess.check_output(["rustc", *question], cwd=folder).decode().strip()

        sysroot = Path(ask("--print", "sysroot"))
        sources = os.environ.get("RUST_SRC_PATH") or sysroot / "lib/rustlib/src/rust/library"
        libraries = Path(ask("--print", "target-libdir"))
        return Toolchain(ask("--version"), sysroot, libraries, Path(sources).absolute())

    def search_paths(self) -> dict[str, list[str]]:
        # evcxr's own way to the standard library fails when it builds near the toolchain.
        loader = {"win32": "PATH", "darwin": "DYLD_FALLBACK_LIBRARY_PATH"}
        paths = {"PATH": [str(self.sysroot / "bin")]}
        paths.setdefault(loader.get(sys.platform, "LD_LIBRARY_PATH"), []).append(
            str(self.libraries)
        )
        return paths


def register(home: Path, python: Path, kernelspec_folder: Path) -> None:
    """The kernelspec names nothing in the checkout, so a copy of it outlasts any update."""
    (home / "launcher").mkdir(parents=True, exist_ok=True)
    for name in course.own_files(_LAUNCHER):
        files.update(home / "launcher" / name, (ROOT / _LAUNCHER / name).read_bytes())
    files.update(home / _SCRIPT, _SCRIPT_TEXT)
    spec = {
        # The flags keep the user's own Python settings and packages out.
        "argv": [str(python), "-Es", "-Xutf8", str(home / _SCRIPT), "{connection_file}"],
        "display_name": "Rust",
        "language": "rust",
        "interrupt_mode": "message",
    }
    kernelspec_folder.mkdir(parents=True, exist_ok=True)
    files.update(kernelspec_folder / "kernel.json", json.dumps(spec, indent=1).encode())


def store(home: Path, settings: Settings) -> None:
    files.update(home / launcher_settings.FILE, settings.to_bytes())
