"""`cargo xtask setup --prefix DIR`: one read-only install, whose kernel any account can start."""

import compileall
import hashlib
import importlib.metadata
import json
import os
import shlex
import shutil
import stat
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from dataclasses import replace
from functools import partial
from pathlib import Path

from filelock import FileLock

from tools import ROOT, CourseError, announce, course, crate
from tools.kernel import files, install, sources, warm
from tools.kernel.install import Toolchain
from tools.kernel.launcher.settings import Settings

_MARKER = ".guesswork"
_SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"]
_LAUNCHER_PACKAGES = ["pyzmq", "psutil"]
_HAND_OUT = """#!/bin/sh
# guesswork-lessons [FOLDER]: copies into FOLDER each lesson that it lacks. It replaces nothing.
set -eu
case "${1:-}" in -*) echo "usage: guesswork-lessons [FOLDER]" >&2; exit 2 ;; esac
folder="${1:-$HOME/guesswork}"
mkdir -p "$folder"
for file in LESSONS/*; do
    copy="$folder/${file##*/}"
    if [ ! -e "$copy" ] && [ ! -L "$copy" ]; then
        # A full disk must not leave half a lesson, which would then never be replaced.
        rm -rf "$folder/.lesson.part"
        cp -R "$file" "$folder/.lesson.part"
        mv "$folder/.lesson.part" "$copy"
    fi
done
echo "The lessons are in $folder"
"""
_COMMAND = """#!/bin/sh
# Runs the shared Rust, whose crates take the place of the network.
export PATH={rust}:"$PATH" CARGO_HOME="$HOME/.cache/guesswork/cargo"
mkdir -p "$CARGO_HOME"
[ "$CARGO_HOME/config.toml" -ef {config} ] || ln -sf {config} "$CARGO_HOME/config.toml"
exec {rust}/{name} "$@"
"""
_PROGRAMS = ["cargo", "rustc", "rustdoc", "cargo-clippy", "clippy-driver", "cargo-fmt", "rustfmt"]


def set_up(evcxr: Path, prefix: Path) -> None:
    """Fills `prefix`, or renews the parts of it that are out of date."""
    os.umask(0o022)
    prefix = _claim(prefix.resolve())
    home = prefix / "kernel"
    home.mkdir(exist_ok=True)
    with FileLock(home / "prepare.lock", mode=0o600):
        python = _install_python(prefix / "python")
        toolchain = _install_rust(prefix / "rust", Toolchain.find(ROOT))
        library = files.renew(prefix / "library", _digest(_library_files()), _copy_library)
        lock = _digest([library / "Cargo.toml", library / "Cargo.lock"]) + _crates_of_lessons()
        crates = files.renew(prefix / "crates", lock, lambda folder: _vendor(library, folder))
        program = files.renew(
            home / "bin",
            f"{evcxr} {evcxr.stat().st_mtime_ns}",
            lambda folder: files.copy_file(evcxr, folder / evcxr.name),
        )
        paths = toolchain.search_paths()
        paths["PATH"] += _SYSTEM_PATH
        variables = {
            "RUST_SRC_PATH": str(sources.copy(toolchain.sources, home / "std", toolchain.version))
        }
        settings = Settings(
            str(program / evcxr.name), str(library), "", paths, variables, str(crates)
        )
        data = prefix / "share" / "jupyter"
        install.register(home, python, data / "kernels" / "rust")
        compileall.compile_dir(home / "launcher", quiet=1)
        _install_lessons(prefix)
        _install_commands(prefix, toolchain, crates)
        _install_progress(prefix, toolchain)
        os.environ["JUPYTER_PATH"] = str(data)
        warm.compile_ahead(home, settings, toolchain)


def _claim(prefix: Path) -> Path:
    if sys.platform == "win32":
        raise CourseError("--prefix needs Linux or macOS")
    existing = next(folder for folder in [prefix, *prefix.parents] if folder.exists())
    if closed := _closed_folder(existing):
        raise CourseError(
            f"other accounts cannot enter {closed}: choose a prefix such as /opt/guesswork"
        )
    if ROOT in [prefix, *prefix.parents] or ":" in str(prefix):
        raise CourseError(f"{prefix} is in the repository or has a colon: choose another prefix")
    if existing == prefix and not (prefix / _MARKER).exists() and any(prefix.iterdir()):
        raise CourseError(f"{prefix} holds other files: choose a new or empty folder")
    try:
        prefix.mkdir(parents=True, exist_ok=True)
        files.update(prefix / _MARKER, b"Made by `cargo xtask setup --prefix`.\n")
    except OSError as error:
        raise CourseError(
            f"cannot write to {prefix} ({error.strerror}): make that folder yours first"
        ) from error
    return prefix


def _closed_folder(path: Path) -> Path | None:
    """The first folder on the way to `path` that other accounts cannot enter."""
    way = reversed([path, *path.parents])
    return next((step for step in way if not step.stat().st_mode & stat.S_IXOTH), None)


def _install_python(environment: Path) -> Path:
    python = environment / "bin" / "python"
    wanted = [f"{name}=={importlib.metadata.version(name)}" for name in _LAUNCHER_PACKAGES]
    receipt = environment / ".recipe"
    if not (python.exists() and receipt.is_file() and receipt.read_text() == str(wanted)):
        announce("Installing the kernel's Python packages")
        if subprocess.call([_open_python(), "-I", "-m", "venv", environment]):
            raise CourseError(
                "Python could not make a virtual environment: on Debian and Ubuntu, install "
                "`python3-venv`"
            )
        pip = ["-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([python, *pip, *wanted]):
            raise CourseError("the Python packages were not installed: pip says why, above")
        receipt.write_text(str(wanted))
    return python


def _open_python() -> Path:
    """A new enough Python that all accounts can run. The system's comes first: it will stay."""
    names = ["python3", *(f"python3.{minor}" for minor in range(14, 10, -1))]
    found = (shutil.which(name, path=folder) for folder in _SYSTEM_PATH for name in names)
    new_enough = "import sys; sys.exit(sys.version_info < (3, 11))"
    for python in (Path(name).resolve() for name in [*found, sys.executable] if name):
        if not _closed_folder(python) and not subprocess.call([python, "-I", "-c", new_enough]):
            return python
    raise CourseError("other accounts can run no Python 3.11 or later: install the system's own")


def _install_rust(folder: Path, toolchain: Toolchain) -> Toolchain:
    """Copies rustup's Rust, which lives in somebody's home and changes at their next update."""
    sysroot = toolchain.sysroot
    if not (sysroot / "lib" / "rustlib" / "multirust-config.toml").exists():
        if closed := _closed_folder(sysroot):
            raise CourseError(f"other accounts cannot reach the Rust in {closed}: use rustup's")
        return toolchain
    libraries = toolchain.libraries.relative_to(sysroot)
    programs = [file for name in _PROGRAMS if (file := sysroot / "bin" / name).is_file()]

    def fill(copy: Path) -> None:
        announce(f"Copying {toolchain.version}")
        for file in [*programs, *sysroot.glob("lib/*")]:
            if file.is_file():
                files.copy_file(file, copy / file.relative_to(sysroot))
        files.copy_folder(sysroot / libraries.parent, copy / libraries.parent)

    files.renew(folder, f"{toolchain.version} {[file.name for file in programs]}", fill)
    return replace(toolchain, sysroot=folder, libraries=folder / libraries)


def _library_files() -> list[Path]:
    return [ROOT / "Cargo.toml", ROOT / "Cargo.lock", *course.library_sources()]


def _copy_library(folder: Path) -> None:
    """Takes no tests, as they hold solutions. Cargo writes a manifest that needs no workspace."""
    for file in [ROOT / "LICENSE", ROOT / "Cargo.lock", *course.library_sources()]:
        files.copy_file(file, folder / file.relative_to(ROOT))
    with tempfile.TemporaryDirectory() as target:
        package = ["package", "--package=guesswork", "--no-verify", "--allow-dirty"]
        _cargo(ROOT, *package, "--exclude-lockfile", "--target-dir", target)
        (packed,) = Path(target, "package").glob("*.crate")
        with tarfile.open(packed) as archive:
            manifest = archive.extractfile(f"{packed.stem}/Cargo.toml")
            assert manifest
            (folder / "Cargo.toml").write_bytes(manifest.read())


def _vendor(library: Path, folder: Path) -> None:
    """Copies the crates that a lesson needs, at the versions in Cargo.lock."""
    dependency = warm.LIBRARY.removeprefix(":dep ").replace('".."', json.dumps(str(library)))
    dependency += _crates_of_lessons()
    manifest = f'[package]\nname = "lesson"\n[lib]\npath = "lib.rs"\n[dependencies]\n{dependency}'
    with tempfile.TemporaryDirectory() as lesson:
        Path(lesson, "Cargo.toml").write_text(f"[workspace]\n{manifest}", encoding="utf-8")
        shutil.copyfile(library / "Cargo.lock", Path(lesson, "Cargo.lock"))
        manifest_path = f"--manifest-path={lesson}/Cargo.toml"
        _cargo(ROOT, "vendor", "--respect-source-config", manifest_path, f"{lesson}/crates")
        # A crate's own files may be readable by their owner alone.
        files.copy_folder(Path(lesson, "crates"), folder)


def _crates_of_lessons() -> str:
    """The lines that students add to the Cargo.toml of a lesson's crate."""
    crates: dict[str, object] = {}
    for starter in filter(None, map(crate.beside, course.lessons())):
        for manifest in (starter / crate.MANIFEST, starter / crate.SOLUTION / crate.MANIFEST):
            if manifest.is_file():
                crates |= tomllib.loads(manifest.read_text("utf-8")).get("dependencies", {})
    return "".join(f"\n{name} = {crate.toml(source)}" for name, source in crates.items())


def _install_commands(prefix: Path, toolchain: Toolchain, crates: Path) -> None:
    """`cargo` and `rustc`, for a student's terminal."""
    rust, config = toolchain.sysroot / "bin", prefix / "cargo.toml"
    if not all((rust / name).exists() for name in _PROGRAMS):
        announce("Students will lack clippy or rustfmt: `rustup component add clippy rustfmt`")
    files.update(
        config,
        '[source.crates-io]\nreplace-with = "installed"\n'
        f"[source.installed]\ndirectory = {crate.toml(str(crates))}\n".encode(),
    )
    places = {"rust": shlex.quote(str(rust)), "config": shlex.quote(str(config))}
    for name in ("cargo", "rustc"):
        _install_script(prefix, name, _COMMAND.format(name=name, **places))


def _install_progress(prefix: Path, toolchain: Toolchain) -> None:
    def fill(folder: Path) -> None:
        announce("Compiling `guesswork-progress` (a few minutes, once)")
        course.install_progress(folder, toolchain.sysroot)
        (folder / "grader").chmod(0o755)

    folders = ["src/tools/course/", "src/tools/grader/"]
    tools = [ROOT / folder / name for folder in folders for name in course.own_files(folder)]
    recipe = _digest([*_library_files(), *tools, *course.lessons()]) + toolchain.version
    program = files.renew(prefix / "grader", recipe, fill) / "grader"
    command = shlex.join([str(program), "progress", f"--prefix={prefix}"])
    _install_script(prefix, "guesswork-progress", f'#!/bin/sh\nexec {command} "${{1:-$HOME}}"\n')


def _cargo(folder: Path, *arguments: str) -> None:
    subprocess.run(["cargo", "--quiet", *arguments], cwd=folder, check=True, stdout=subprocess.PIPE)


def _install_lessons(prefix: Path) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        copies = Path(temporary)
        course.write_copies(copies)
        recipe = _digest(sorted(file for file in copies.rglob("*") if file.is_file()))
        lessons = files.renew(prefix / "lessons", recipe, partial(files.copy_folder, copies))
    text = _HAND_OUT.replace("LESSONS", shlex.quote(str(lessons)))
    _install_script(prefix, "guesswork-lessons", text)


def _install_script(prefix: Path, name: str, text: str) -> None:
    script = prefix / "bin" / name
    script.parent.mkdir(exist_ok=True)
    files.update(script, text.encode())
    script.chmod(0o755)


def _digest(paths: list[Path]) -> str:
    contents = [(file.name, file.read_bytes()) for file in paths]
    return hashlib.sha256(repr(contents).encode()).hexdigest()
