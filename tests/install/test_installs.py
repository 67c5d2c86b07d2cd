"""Each way to get the library or the command without working in a checkout."""

import json
import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from support import plain_kernel, xtask
from tools import ROOT, course, notebook
from tools.kernel import outputs, session

PACKAGE = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))["package"]
# Kept between runs, so that the dependencies are compiled once.
BUILDS = ROOT / "target" / "installs"
# What is tested is that each way builds, and optimising takes most of a build.
UNOPTIMISED = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0"}
builds_in_turn = pytest.mark.xdist_group("cargo")


def run(*command, cwd=ROOT, typed="", **settings):
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | {"CARGO_TARGET_DIR": str(BUILDS)} | UNOPTIMISED | settings,
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The URL of a repository that holds this checkout's files, committed or not."""
    folder = tmp_path_factory.mktemp("a repository")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Student One", "-c", "user.email=one@example.com"]
    for step in ("init", "add --all", "commit --no-gpg-sign --no-verify --message Copy"):
        run(*git, *step.split(), cwd=folder)
    return folder.as_uri()


def test_the_manifest_lists_the_files_that_git_tracks():
    tracked = run("git", "ls-files", "-z").split("\0")
    lines = (ROOT / ".manifest").read_text(encoding="utf-8").splitlines()
    listed = {line for line in lines if line and not line.startswith("#")}
    assert listed == {name for name in tracked if (ROOT / name).is_file()}


@builds_in_turn
def test_the_package_installs(tmp_path):
    run("cargo", "package", "--locked", "--allow-dirty", "--no-verify")
    name = f"guesswork-{PACKAGE['version']}"
    shutil.unpack_archive(BUILDS / "package" / f"{name}.crate", tmp_path, "gztar")
    run("cargo", "install", "--root", tmp_path, "--locked", "--path", name, cwd=tmp_path)

    def guesswork(arguments, typed=""):
        return run(tmp_path / "bin" / "guesswork", *arguments.split(), cwd=tmp_path, typed=typed)

    assert "(9, 6)" in guesswork("")
    assert len(json.loads(guesswork("experiment --json --figure f.svg"))["boards"]) == 3
    assert "<svg" in (tmp_path / "f.svg").read_text(encoding="utf-8")
    assert "You Win!" in guesswork("play mastermind --secret 1234", "1243\n1234\n")
    assert "You Win!" in guesswork("play memory --pairs 1", "1\n2\n")
    assert "You Win!" in guesswork("play hangman", "ox\no\nx\n")
    assert json.loads(guesswork("analyze hangman --json"))["words"] > 900


@builds_in_turn
def test_cargo_installs_from_git(tmp_path, repository):
    run("cargo", "install", "--root", tmp_path, "--git", repository, "guesswork", cwd=tmp_path)
    assert "(9, 6)" in run(tmp_path / "bin" / "guesswork", cwd=tmp_path)


@builds_in_turn
def test_a_crate_can_depend_on_the_bare_library(tmp_path, repository):
    (tmp_path / "src").mkdir()
    (tmp_path / "Cargo.toml").write_text(
        '[package]\nname = "dependent"\nedition = "2024"\n[dependencies]\n'
        f'guesswork = {{ git = "{repository}", default-features = false }}\n'
    )
    (tmp_path / "src" / "main.rs").write_text(
        'fn main() { print!("{}", guesswork::mastermind::gen_vector(6, 4).unwrap().len()) }'
    )
    assert run("cargo", "run", "--release", cwd=tmp_path) == "360"
    tree = run("cargo", "tree", "--prefix=none", "--edges=normal,build", cwd=tmp_path)
    assert len({line.split()[0] for line in tree.splitlines()}) <= 8, tree


def test_the_oldest_rust_builds_it():
    version = PACKAGE["rust-version"]
    if programs := os.environ.get("GUESSWORK_OLDEST_RUST"):
        cargo = [Path(programs, "cargo")]
        settings = {"PATH": os.pathsep.join([programs, os.environ["PATH"]])}
    else:
        assert shutil.which("rustup"), f"set GUESSWORK_OLDEST_RUST to Rust {version}'s bin folder"
        run("rustup", "toolchain", "install", "--profile=minimal", "--no-self-update", version)
        cargo, settings = ["rustup", "run", version, "cargo"], {}
    assert run(*cargo, "--version", **settings).startswith(f"cargo {version}")
    run(*cargo, "check", "--locked", "--target-dir", BUILDS / "oldest", **settings)


@pytest.mark.xdist_group("kernel")
def test_a_notebook_anywhere_shows_the_histograms(tmp_path, repository):
    xtask("release", tmp_path, course.lessons()[0], "--git", repository)
    cells = notebook.code_cells(notebook.read(tmp_path / course.lessons()[0].name))
    first = next(cell.source for cell in cells if ":dep" in cell.source)
    assert repository in first
    (tmp_path / "evcxr.toml").unlink()
    with plain_kernel() as plain, session.start(tmp_path, plain) as kernel:
        assert outputs.complaints(kernel.run(first, seconds=1800).outputs) == ""
        (shown,) = kernel.run(
            "let results = guesswork::mastermind::Experiment::assignment().seed(7).run()?;\n"
            "let figure = results.histograms()?;\nfigure"
        ).outputs
    assert 'src="data:image/svg+xml;base64,' in shown.data["text/html"]
