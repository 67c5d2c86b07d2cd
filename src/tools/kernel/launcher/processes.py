"""Ends a process with all that it started."""

from contextlib import suppress

import psutil


def kill_tree(root: psutil.Process) -> list[psutil.Process]:
    tree = [root]
    with suppress(psutil.Error):
        # Or it could start a child that the list lacks.
        root.suspend()
        tree += root.children(recursive=True)
    for process in tree:
        with suppress(psutil.Error):
            process.kill()
    return tree
