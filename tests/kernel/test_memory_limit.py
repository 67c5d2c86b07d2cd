"""A cell's limit on memory is met before its container's."""

import pytest

from tools.kernel.launcher import limits


@pytest.mark.parametrize(
    ("groups", "files", "megabytes"),
    [
        ("0::/", {"memory.max": 2 << 30}, 682),
        ("0::/pod/own", {"pod/memory.max": 3 << 30, "pod/own/memory.max": "max"}, 1024),
        ("1:cpu:/\n4:memory:/docker/1\n0::/", {"memory/memory.limit_in_bytes": 2 << 30}, 682),
        ("0::/", {"memory.max": 64 << 30}, 2048),
        ("", {}, 2048),
    ],
)
def test_the_default_follows_the_container(tmp_path, groups, files, megabytes):
    files = {f"sys/fs/cgroup/{name}": value for name, value in files.items()}
    for name, value in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{value}\n")
    assert limits.default_megabytes(tmp_path) == megabytes
