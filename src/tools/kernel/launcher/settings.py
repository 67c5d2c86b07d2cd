"""What the set-up tells the launcher."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    evcxr: str
    # The folder of the course's library, with its Cargo.lock.
    library: str
    # A target folder in which the library is compiled, or "" before there is one.
    warm: str
    # Folders to put first in search paths such as PATH, and other environment variables.
    search_paths: dict[str, list[str]]
    variables: dict[str, str]
    # In an install that all accounts share, the folder of crates that replaces the network.
    crates: str = ""

    @property
    def shared(self) -> bool:
        return bool(self.crates)

    @staticmethod
    def read(home: Path) -> "Settings":
        return Settings(**json.loads((home / "settings.json").read_bytes()))
