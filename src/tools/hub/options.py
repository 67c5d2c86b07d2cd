"""The options of `cargo xtask hub`, which has checked them and passes them on as JSON."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    prefix: str
    ip: str
    port: int
    memory_megabytes: int
    disk_megabytes: int
    idle_seconds: int
    share_network: bool
    config: str | None
    proxy_command: list[str]
