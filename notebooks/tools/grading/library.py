"""Compiles the library, and any other crates of a lesson, once for the whole class."""

import hashlib
import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock

from tools import ROOT, CourseError, announce, course, crate
from tools.grading.lesson import Lesson

BUILD_FOLDER = ROOT / "target" / "grading"
# As the kernel compiles a cell.
RUSTC_FLAGS = ["--edition=2024", "-Copt-level=2", "-Cdebug-assertions=on", "-Coverflow-checks=on"]
_MANIFEST = """[package]
name = "marking"
edition = "2024"

[workspace]

[lib]
path = "lib.rs"

[profile.dev]
opt-level = 2
debug = false
incremental = false

[dependencies]
"""
_DEPENDENCY = re.compile(r":dep\s+([\w-]+)\s*(?:=\s*(.+))?")


@dataclass(frozen=True)
class Library:
    rustc: str
    arguments: tuple[str, ...]
    """They let `rustc` find the crates."""


def dependencies(lesson: Lesson) -> dict[str, str]:
    """The lesson's `:dep` lines, with paths that hold in any folder. The library is always this
    checkout's, wherever the lesson is kept."""

    def absolute(found: re.Match[str]) -> str:
        return f"path = {_quoted((lesson.folder / found[1]).resolve())}"

    crates = {}
    for found in filter(None, map(_DEPENDENCY.fullmatch, lesson.commands)):
        crates[found[1]] = re.sub(r'path\s*=\s*"([^"]*)"', absolute, found[2] or '"*"')
    needs_command = '"cli"' in crates.get("guesswork", "")
    features = f'default-features = false, features = ["{"cli" if needs_command else "notebook"}"]'
    return crates | {"guesswork": f"{{ path = {_quoted(ROOT)}, {features} }}"}


def crate_names(commands: list[str]) -> set[str]:
    return {found[1] for found in map(_DEPENDENCY.fullmatch, commands) if found}


def build(lesson: Lesson) -> Library:
    return _build(tuple(sorted(dependencies(lesson).items())))


def build_crates(crates: Mapping[str, object]) -> Library:
    """`crates` is the table of dependencies from a Cargo.toml."""
    return _build(tuple(sorted((name, crate.toml(source)) for name, source in crates.items())))


@cache
def _build(crates: tuple[tuple[str, str], ...]) -> Library:
    manifest = _MANIFEST + "".join(f"{name} = {source}\n" for name, source in crates)
    folder = BUILD_FOLDER / hashlib.sha256(manifest.encode()).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "Cargo.toml").exists():
            announce("Compiling the library for grading (about a minute, once)")
            (folder / "lib.rs").touch()
            (folder / "Cargo.toml").write_text(manifest, encoding="utf-8")
        shutil.copyfile(ROOT / "Cargo.lock", folder / "Cargo.lock")
        command = ["cargo", "build", "--message-format=json-render-diagnostics"]
        command += ["--target-dir", str(BUILD_FOLDER / "target")]
        # Only a crate that the course itself does not use can need the network.
        for network in (["--offline"], []):
            done = subprocess.run(
                command + network, cwd=folder, capture_output=True, encoding="utf-8"
            )
            if done.returncode == 0:
                break
        else:
            raise CourseError(f"the lesson's crates did not compile:\n{done.stderr}")

    wanted = {name.replace("-", "_") for name, _ in crates}
    files = {}
    for message in map(json.loads, done.stdout.splitlines()):
        if message["reason"] == "compiler-artifact" and message["target"]["name"] in wanted:
            files[message["target"]["name"]] = Path(message["filenames"][0])
    arguments = [f"--extern={name}={file}" for name, file in files.items()]
    arguments += {f"-Ldependency={file.parent}" for file in files.values()}
    # Rustup's proxy would choose the toolchain anew in each scratch folder.
    sysroot = subprocess.check_output(["rustc", "--print=sysroot"], cwd=folder, encoding="utf-8")
    rustc = shutil.which("rustc", path=Path(sysroot.strip(), "bin")) or "rustc"
    return Library(rustc, tuple(arguments))


@cache
def fingerprint() -> str:
    """Changes with the checkers, or with the grader itself."""
    files = [*course.library_sources(), *Path(__file__).parent.glob("*.py")]
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _quoted(path: Path) -> str:
    """A JSON string is also a TOML string."""
    return json.dumps(path.as_posix(), ensure_ascii=False)
