"""Registers the kernel for this checkout, and compiles the library for it ahead of time."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from tools import LESSONS, ROOT, CourseError, announce, course
from tools.kernel import files, install, outputs, session, sources
from tools.kernel.install import Toolchain
from tools.kernel.launcher import folder as build_folder
from tools.kernel.launcher.own_cells import PRIMER
from tools.kernel.launcher.settings import Settings

LIBRARY = ':dep guesswork = { path = "..", default-features = false, features = ["notebook"] }'
# The newest Rust with which the tests have passed. A newer one can defeat evcxr's type inference.
TESTED_RUST = "1.95.0"


def prepare(evcxr: Path, home: Path) -> None:
    """Fills `home`, which is this checkout's folder in the cache and is on JUPYTER_PATH."""
    home.mkdir(parents=True, exist_ok=True)
    with FileLock(home / "prepare.lock"):
        toolchain = Toolchain.find(ROOT)
        try:
            std = sources.copy(toolchain.sources, home / "std", toolchain.version)
        except subprocess.CalledProcessError:
            announce("The kernel will read all of Rust's source, and so start more slowly")
            std = toolchain.sources
        variables = {"RUST_SRC_PATH": str(std)}
        # Another Jupyter may lack these, or start the kernel where rustup chooses another Rust.
        for name in ("CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"):
            if value := os.environ.get(name):
                variables[name] = value
        settings = Settings(str(evcxr), str(ROOT), "", toolchain.search_paths(), variables)
        install.register(home, Path(sys.executable), home / "kernels" / "rust")
        compile_ahead(home, settings, toolchain)


def compile_ahead(home: Path, settings: Settings, toolchain: Toolchain) -> None:
    """Tries the kernel that is registered for `home`, and keeps what it compiles."""
    warm = home / f"warm-{state(Path(settings.library), toolchain.version, settings.crates)}"
    if not warm.is_dir():
        announce("Compiling the library for the kernel (about a minute)")
        if not settings.shared:
            subprocess.run(["cargo", "fetch", "--quiet"], cwd=ROOT, check=True)
        earlier = [folder for folder in home.glob("warm*") if not folder.suffix]
        install.store(home, replace(settings, warm=str(earlier[0]) if earlier else ""))
        draft = home / "warm.part"
        shutil.rmtree(draft, ignore_errors=True)
        _compile(settings, toolchain, draft)
        draft.rename(warm)
    install.store(home, replace(settings, warm=str(warm)))
    for folder in home.glob("warm*"):
        if folder != warm and folder.is_dir():
            files.remove(folder)


def _compile(settings: Settings, toolchain: Toolchain, target: Path) -> None:
    path = json.dumps(Path(settings.library).as_posix(), ensure_ascii=False)
    with session.start(LESSONS, variables={build_folder.WARMING: "1"}) as kernel:

        def complaints(source: str) -> str:
            return outputs.complaints(kernel.run(source, seconds=3600).outputs)

        if said := complaints(PRIMER):
            raise CourseError(f"the kernel fails on a simple `let`:\n{said}{_advice(toolchain)}")
        if said := complaints(LIBRARY.replace('".."', path)):
            raise CourseError(f"the kernel could not compile the library:\n{said}")
        # A mistake in a `let` makes the kernel call `cargo check`, which has files of its own.
        complaints("let mistake = unknown();")
        build = Path(kernel.run(":last_compile_dir").text().strip())
        cells_own = ["ctx*", "libctx*", "*code_[0-9]*"]
        # The incremental files shorten the next renewal, which in a checkout comes with each edit.
        unwanted = shutil.ignore_patterns(*cells_own, *["incremental"] * settings.shared)
        shutil.copytree(build / "target", target, ignore=unwanted)


def _advice(toolchain: Toolchain) -> str:
    if toolchain.version.startswith(f"rustc {TESTED_RUST} "):
        return f"Check that {toolchain.sources} is the source of {toolchain.version}."
    return (
        f"This is {toolchain.version}, and the kernel is known to work with Rust {TESTED_RUST}. "
        f"Run `rustup override set {TESTED_RUST}` in {ROOT}, and try again."
    )


def state(library: Path, *tools: str) -> str:
    """Changes when compiling ahead is worth doing again. Only speed depends on it."""
    manifests = [(library / name).read_bytes() for name in ("Cargo.toml", "Cargo.lock")]
    sources = [library / file.relative_to(ROOT) for file in course.library_sources()]
    times = [(str(file), file.stat().st_mtime_ns) for file in sources if file.exists()]
    options = (LESSONS / "evcxr.toml").read_bytes()
    return hashlib.sha256(repr((LIBRARY, manifests, times, options, tools)).encode()).hexdigest()[
        :16
    ]
