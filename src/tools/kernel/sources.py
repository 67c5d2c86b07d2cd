"""The part of the standard library's source that evcxr needs to work out a variable's type.

evcxr analyses all that it is given at every start. Most of the whole is processor intrinsics and
backtraces, and some of it are crates that would have to come from the network.
"""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from tools.kernel import files

# Each crate, with those that it uses. Without hashbrown, `map.keys().max()` has no type.
_CRATES = {
    "core": [],
    "alloc": ["core"],
    "hashbrown": ["core", "alloc"],
    "libc": ["core"],
    "std_detect": ["core", "alloc"],
    "std": ["core", "alloc", "hashbrown", "libc", "std_detect"],
}


def copy(library: Path, folder: Path, version: str) -> Path:
    """Makes `folder` a workspace of those crates, to be named in RUST_SRC_PATH."""
    return files.renew(folder, f"{version} {library} {_CRATES}", lambda new: _fill(library, new))


def _fill(library: Path, folder: Path) -> None:
    metadata = json.loads(_cargo(library, "metadata", "--format-version=1", "--locked"))
    features = {node["id"]: node["features"] for node in metadata["resolve"]["nodes"]}
    for package in metadata["packages"]:
        if (name := package["name"]) in _CRATES:
            files.copy_folder(Path(package["manifest_path"]).parent / "src", folder / name / "src")
            manifest = _manifest(package, features[package["id"]])
            (folder / name / "Cargo.toml").write_text(manifest, encoding="utf-8")
    workspace = f'[workspace]\nresolver = "2"\nmembers = {json.dumps([*_CRATES])}\n'
    (folder / "Cargo.toml").write_text(workspace, encoding="utf-8")
    _cargo(folder, "generate-lockfile", "--offline")


def _manifest(package: dict[str, Any], enabled: list[str]) -> str:
    features = [feature for feature in enabled if feature != "default"]
    lines = [
        "[package]",
        *(f'{key} = "{package[key]}"' for key in ("name", "version", "edition")),
        "[dependencies]",
        *(f'{name} = {{ path = "../{name}" }}' for name in _CRATES[package["name"]]),
        "[features]",
        f"default = {json.dumps(features)}",
        *(f"{feature} = []" for feature in features),
    ]
    return "\n".join(lines)


def _cargo(folder: Path, *arguments: str) -> bytes:
    # The standard library's manifests use features of nightly Cargo.
    nightly = os.environ | {"RUSTC_BOOTSTRAP": "1"}
    return subprocess.check_output(["cargo", "--quiet", *arguments], cwd=folder, env=nightly)
