"""The pinned Python packages install on every student's laptop without a compiler."""

import subprocess
import sys
import zipfile

import pytest

from tools import ROOT

REQUIREMENTS = ROOT / "src" / "tools" / "requirements.txt"
# With the oldest Python that each needs. PyYAML has no wheel for 3.11 on ARM Windows.
PLATFORMS = {
    "x86_64-apple-darwin": "3.11",
    "aarch64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",
    "x86_64-unknown-linux-gnu": "3.11",
    "aarch64-unknown-linux-gnu": "3.11",
}
NEWEST_PYTHON = "3.14"


@pytest.mark.xdist_group("wheels")
@pytest.mark.parametrize("platform", PLATFORMS)
def test_wheels_alone_are_enough(platform):
    # pip cannot do this: it picks a package's dependencies for the system that it runs on.
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", REQUIREMENTS]
    for python in (PLATFORMS[platform], NEWEST_PYTHON):
        result = subprocess.run(
            [*resolve, f"--python-platform={platform}", f"--python-version={python}"],
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == 0, f"Python {python}: {result.stderr}"
        assert "jupyterlab==" in result.stdout


def test_pip_takes_a_wheel_over_a_newer_source(tmp_path):
    """With the options of the real list, and a package whose newest version has no wheel."""
    with zipfile.ZipFile(tmp_path / "sample-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "sample-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: sample\nVersion: 1"
        )
        wheel.writestr("sample-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    (tmp_path / "sample-2.tar.gz").write_text("This would need a compiler.")
    lines = REQUIREMENTS.read_text(encoding="utf-8").splitlines()
    wanted = tmp_path / "requirements.txt"
    wanted.write_text("\n".join([*(line for line in lines if line.startswith("--")), "sample"]))
    pip = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-index", "--find-links"]
    result = subprocess.run([*pip, tmp_path, "-r", wanted], capture_output=True, encoding="utf-8")
    assert "Would install sample-1" in result.stdout, result.stderr
