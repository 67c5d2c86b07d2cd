"""The options of `cargo xtask hub` that the running hub needs."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    prefix: Path
    ip: str
    port: int
    megabytes: int
    share_network: bool
    config: Path | None
