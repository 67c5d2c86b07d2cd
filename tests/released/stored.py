"""The stored files of each release, and the commands that users run on them."""

import csv
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LESSONS = ROOT / "notebooks"
V1, V2 = (Path(__file__).parent / version for version in ("v1", "v2"))


def xtask(*arguments):
    command = ["cargo", "xtask", *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
