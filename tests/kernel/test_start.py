"""How the kernel starts: slowly, in odd folders, and with the library already compiled."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import psutil
import pytest

from frontend import Page, started
from tools import LESSONS, ROOT, CourseError, notebook
from tools.kernel import outputs, session, warm
from tools.kernel.launcher import folder
from tools.kernel.launcher.settings import Settings

HOME = Path(os.environ["JUPYTER_PATH"])
TYPES = """
let map = std::collections::HashMap::<u32, String>::new();
let largest = map.keys().map(|key| key + 1).max();
let lengths = map.values().map(|text| text.len()).collect::<std::collections::BTreeSet<_>>();
let root = format!("{}", 2.0_f64.sqrt()).parse::<f64>().unwrap().ln();
let elapsed = std::time::Instant::now().elapsed();
let size = std::fs::metadata(".").map(|found| found.len()).ok();
let joined = std::thread::spawn(|| 1_u8).join().ok();
"""


def begin_with(place, prelude):
    """evcxr runs this code after it has opened its ports, and before it answers on them."""
    (place / "evcxr.toml").write_text(f"[evcxr]\nprelude = {json.dumps(prelude)}")


@pytest.fixture
def gate(tmp_path):
    """A kernel in this file's folder does not finish starting while the file exists."""
    nap = "std::thread::sleep(std::time::Duration::from_millis(100))"
    begin_with(tmp_path, f'while std::path::Path::new("gate").exists() {{ {nap} }};')
    (tmp_path / "gate").touch()
    return tmp_path / "gate"


def test_a_slow_start_is_only_slow(gate):
    with started(gate.parent) as manager:
        # Jupyter's server asks on connections that it then closes. A late answer killed evcxr.
        for _ in range(3):
            nudge = Page(manager)
            nudge.client.control_channel.send(nudge.client.session.msg("kernel_info_request"))
            nudge.close()
        page = Page(manager)
        cells = [page.send("let six = 6;"), page.send("six * 7")]
        gate.unlink()
        assert [page.finish(cell) for cell in cells] == [("ok", ""), ("ok", "42\n")]
        page.close()


def test_a_kernel_that_is_still_starting_can_be_stopped(gate):
    with started(gate.parent) as manager:
        page = Page(manager)
        cell = page.send("1")
        page.wait_until_busy(cell)
        manager.interrupt_kernel()
        assert page.finish(cell) == ("aborted", "")
        page.client.shutdown()
        assert manager.provisioner.process.wait(60) == 0
        page.close()


def test_a_kernel_that_cannot_start_says_why(tmp_path):
    begin_with(tmp_path, ":nonsense")
    with pytest.raises(CourseError, match=r"(?s)did not start.*nonsense"), session.start(tmp_path):
        pass


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    """A kernel far from the library, with a space in TMPDIR, after lesson 3's two `:dep` lines."""
    place = tmp_path_factory.mktemp("José Student")
    cells = notebook.code_cells(notebook.read(LESSONS / "03-experiment.ipynb"))
    assert cells[0].source.count(":dep") == 2
    with session.start(place, variables={"TMPDIR": str(place)}) as kernel:
        assert kernel.run(cells[0].source).outputs == []
        yield kernel, Path(kernel.run(":last_compile_dir").text().strip())


def crates(lock):
    packages = tomllib.loads(lock.read_text(encoding="utf-8"))["package"]
    return {(package["name"], package["version"]) for package in packages if "source" in package}


@pytest.mark.xdist_group("handout")
def test_a_lesson_gets_the_locked_crates_and_compiles_none(handout):
    _, build = handout
    assert set() < crates(build / "Cargo.lock") <= crates(ROOT / "Cargo.lock")
    libraries = list(build.glob("target/*/debug/deps/*.rlib"))
    assert any("guesswork" in file.name for file in libraries)
    compiled_ahead = Path(Settings.read(HOME).warm)
    for file in libraries:
        assert file.samefile(compiled_ahead / file.relative_to(build / "target"))


@pytest.mark.xdist_group("handout")
def test_the_first_question_mark_may_end_a_cell(handout):
    kernel, _ = handout
    source = "guesswork::mastermind::Experiment::assignment().run()?.histograms()?"
    (shown,) = kernel.run(source).outputs
    assert "<img" in shown.data["text/html"]


@pytest.mark.xdist_group("handout")
def test_types_are_found_with_only_a_part_of_the_standard_library(handout):
    kernel, _ = handout
    assert outputs.complaints(kernel.run(TYPES).outputs) == ""
    assert kernel.run("(largest, joined)").text() == "(None, Some(1))\n"


def test_a_rebuild_leaves_the_linked_originals_alone(tmp_path):
    source, original = tmp_path / "src" / "lib.rs", tmp_path / "warm"
    source.parent.mkdir()
    (tmp_path / "Cargo.toml").write_text('[package]\nname = "tiny"\nedition = "2024"')

    def build(number, target):
        source.write_text(f"pub const ANSWER: u32 = {number};")
        subprocess.run(["cargo", "build", "-q", "--target-dir", target], cwd=tmp_path, check=True)
        return {file.name: file.read_bytes() for file in target.glob("debug/deps/lib*")}

    before = build(1, original)
    folder.copy_warm(original, tmp_path / "copy")
    assert build(22, tmp_path / "copy") != before
    assert {file.name: file.read_bytes() for file in original.glob("debug/deps/lib*")} == before


def test_the_kernelspec_names_nothing_in_the_checkout():
    spec = json.loads((HOME / "kernels" / "rust" / "kernel.json").read_bytes())
    assert not any(Path(word).is_relative_to(ROOT) for word in spec["argv"])
    assert "env" not in spec


def test_failed_type_inference_names_the_rust_that_works(tmp_path, monkeypatch):
    shutil.copytree(
        HOME, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("warm*", "std")
    )
    (tmp_path / "unreadable" / "core").mkdir(parents=True)
    settings = json.loads((HOME / "settings.json").read_bytes())
    settings["variables"]["RUST_SRC_PATH"] = str(tmp_path / "unreadable")
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    spec = json.loads((HOME / "kernels/rust/kernel.json").read_bytes())
    spec["argv"][-2] = str(tmp_path / "launch.py")
    (tmp_path / "kernels/rust/kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    with pytest.raises(CourseError, match=f"rustup override set {warm.TESTED_RUST}"):
        warm.compile_library(tmp_path, tmp_path / "warm", "rustc 1.999.0")


@pytest.mark.skipif(sys.platform == "win32", reason="there Jupyter names itself by a handle")
def test_the_kernel_ends_when_jupyter_is_killed():
    start = """import os, sys, jupyter_client
manager, _ = jupyter_client.manager.start_new_kernel(kernel_name="rust", stdout=sys.stderr)
print(manager.provisioner.pid, flush=True)
input()
manager.cleanup_connection_file()
os._exit(1)"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", start], cwd=LESSONS, **pipes) as jupyter:
        launcher = psutil.Process(int(jupyter.stdout.readline()))
        kernel = [launcher, *launcher.children()]
        jupyter.communicate(b"\n")
    assert len(kernel) == 2
    _, left = psutil.wait_procs(kernel, timeout=20)
    assert {process.status() for process in left} <= {psutil.STATUS_ZOMBIE}


@pytest.mark.skipif(sys.platform == "win32", reason="--prefix is for Linux and macOS")
def test_a_shared_kernel_builds_where_no_other_account_can_configure_cargo(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", "/tmp")
    with folder.build_folder(Settings("", "", "", {}, {}, crates="crates")) as build:
        assert build.is_relative_to(tmp_path)


def test_only_the_build_folders_of_dead_kernels_are_removed(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        dead.wait()
    kept = {f"{folder.PREFIX}{os.getpid()}-a", f"{folder.PREFIX}notes", f"other-{dead.pid}-a"}
    for name in [*kept, f"{folder.PREFIX}{dead.pid}-a"]:
        (tmp_path / name / "target").mkdir(parents=True)
    folder.remove_abandoned(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == kept
