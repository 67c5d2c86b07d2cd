"""Times `cargo xtask grade` on Linux.

Each figure is a whole command: its start, the proof of the lesson, and the reports.
"""

import os
import subprocess
import tempfile
from pathlib import Path

import classroom
from tools import ROOT

CLASS_SIZE = 60


def grade(size, *options, roster=0):
    """The CPU seconds of one run, and the megabytes of the command's own process."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in").mkdir()
        for number in range(size):
            work = classroom.content(classroom.homework(name=f"v{number}"))
            (folder / "in" / f"Student {number}.ipynb").write_bytes(work)
        names = "".join(f"Student {number},s{number}\n" for number in range(roster or size))
        (folder / "roster.csv").write_text(f"name,id\n{names}")
        command = ["cargo", "xtask", "grade", folder / "in", "notebooks/04-homework.ipynb"]
        command += ["--roster", folder / "roster.csv", "--out", folder / "out", *options]
        run = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        peak = max(peak_megabytes(run.pid) for _ in run.stdout)
        _, status, used = os.wait4(run.pid, 0)
        scores = [row["score"] for row in classroom.rows(folder / "out/grades.csv").values()]
        assert status == 0 and scores.count("18") == size
        return used.ru_utime + used.ru_stime, peak


def peak_megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return max((int(line.split()[1]) // 1024 for line in lines if "VmHWM" in line), default=0)


if __name__ == "__main__":
    grade(1)  # Compiles whatever is still to compile.
    now, memory = grade(CLASS_SIZE, "--no-clippy")
    print(f"without Clippy: {now:.1f} CPU s, in {memory} MB", flush=True)
    for name, size, options, roster in [
        ("with Clippy", CLASS_SIZE, [], 0),
        ("with a roster of 2,000", CLASS_SIZE, ["--no-clippy"], 2000),
        ("ten times the class", 10 * CLASS_SIZE, ["--no-clippy"], 0),
    ]:
        seconds, memory = grade(size, *options, roster=roster)
        print(f"{name}: {seconds:.1f} CPU s, {seconds / now:.2f} times, in {memory} MB", flush=True)
