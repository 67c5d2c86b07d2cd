"""Tries a kernel that the set-up has registered, and keeps the library that it compiles."""

import json
import shutil
from pathlib import Path

from tools import LESSONS, ROOT, CourseError
from tools.kernel import outputs, session
from tools.kernel.launcher import folder as build_folder
from tools.kernel.launcher.settings import Settings

LIBRARY = ':dep guesswork = { path = "..", default-features = false, features = ["notebook"] }'
SIMPLE_LET = "let _numbers = vec![1_u32].iter().copied().collect::<Vec<_>>(); drop(_numbers);"
# The newest Rust with which the tests have passed. A newer one can defeat evcxr's type inference.
TESTED_RUST = "1.95.0"


def compile_library(home: Path, target: Path, rust_version: str) -> None:
    settings = Settings.read(home)
    path = json.dumps(Path(settings.library).as_posix(), ensure_ascii=False)
    with session.start(LESSONS, variables={build_folder.WARMING: "1"}) as kernel:

        def complaints(source: str) -> str:
            return outputs.complaints(kernel.run(source, seconds=3600).outputs)

        if said := complaints(SIMPLE_LET):
            raise CourseError(f"the kernel fails on a simple `let`:\n{said}{_advice(rust_version)}")
        if said := complaints(LIBRARY.replace('".."', path)):
            raise CourseError(f"the kernel could not compile the library:\n{said}")
        # A mistake in a `let` makes the kernel call `cargo check`, which has files of its own.
        complaints("let mistake = unknown();")
        build = Path(kernel.run(":last_compile_dir").text().strip())
        cells_own = ["ctx*", "libctx*", "*code_[0-9]*"]
        # The incremental files shorten the next renewal, which in a checkout comes with each edit.
        unwanted = shutil.ignore_patterns(*cells_own, *["incremental"] * settings.shared)
        shutil.copytree(build / "target", target, ignore=unwanted)


def _advice(version: str) -> str:
    if version.startswith(f"rustc {TESTED_RUST} "):
        return f"Check that `rust-src`, or the folder in RUST_SRC_PATH, is the source of {version}."
    return (
        f"This is {version}, and the kernel is known to work with Rust {TESTED_RUST}. "
        f"Run `rustup override set {TESTED_RUST}` in {ROOT}, and try again."
    )
