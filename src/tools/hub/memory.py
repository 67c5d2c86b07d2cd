"""Keeps each student's processes, taken together, under a cap on memory."""

import logging
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

import psutil

SECONDS_BETWEEN_LOOKS = 0.5


def watch(logins: Mapping[int, str], megabytes: int, log: logging.Logger) -> None:
    """Never returns. `logins` gives the login of each account's number."""
    while True:
        for uid, used in usage(logins).items():
            if sum(used.values()) > megabytes * 2**20:
                log.warning(
                    "%s passed %d MB, so their largest process was ended", logins[uid], megabytes
                )
                with suppress(psutil.Error):
                    max(used, key=used.__getitem__).kill()
        time.sleep(SECONDS_BETWEEN_LOOKS)


def usage(uids: Mapping[int, str]) -> dict[int, dict[psutil.Process, int]]:
    """The bytes that each process holds, apart from the programs and libraries that all share."""
    found: dict[int, dict[psutil.Process, int]] = defaultdict(dict)
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if (uid := process.uids().real) in uids:
                memory = process.memory_info()
                found[uid][process] = memory.rss - memory.shared
    return found
