"""Brings the machine into line with a roster, and undoes that. Each says what it will do first."""

import json
import shutil
import stat
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tools import ROOT, CourseError
from tools.hub import accounts, members, passwords
from tools.hub.folder import HubFolder, write_secret
from tools.hub.members import Member


def enrol(folder: HubFolder, roster: Sequence[Member], stem: str, prefix: Path, yes: bool) -> None:
    members.ensure_valid(roster)
    folder.ensure_usable()
    with folder.locked():
        before = members.load(folder)
        after = merge(before, roster, stem)
        for member in after:
            own = accounts.find(folder, member.account)
            if member.enrolled and not own and accounts.is_taken(member.account):
                raise CourseError(
                    f"{member} had the account {member.account}, but an account or group of that "
                    "name now exists that is not this hub's: remove or rename it"
                )
        confirm(_plan(folder, prefix) + _changes(folder, before, after), yes)
        folder.create()
        # Recorded first, so that `undo` finds every account even if this is interrupted.
        members.save(folder, after)
        _close_checkout(folder)
        enrolled = [member for member in after if member.enrolled]
        for member in enrolled:
            accounts.create(folder, member.account)
        passwords.issue(folder, [member for member in enrolled if not member.password_hash])
        members.save(folder, after)


def merge(before: Sequence[Member], roster: Sequence[Member], stem: str) -> list[Member]:
    """The record after this roster. Whoever has left it keeps their account, but cannot sign in."""
    records = members.identify(before, roster)
    names = accounts.free_names(stem, {member.account for member in before})
    after = []
    for member in roster:
        if old := records.get(member.id):
            after.append(replace(member, account=old.account, password_hash=old.password_hash))
        else:
            after.append(replace(member, account=next(names)))
    return after + [replace(old, enrolled=False) for old in before if old not in records.values()]


def _plan(folder: HubFolder, prefix: Path) -> list[str]:
    steps = []
    if not (prefix / "python" / "bin" / "jupyterhub").exists():
        steps.append(f"install the Rust kernel, JupyterLab and JupyterHub in {prefix}")
    if not folder.members.exists():
        steps.append(f"make {folder.path}, for the book, the passwords and everyone's disk")
    if ROOT.stat().st_mode & stat.S_IRWXO:
        steps.append(f"close {ROOT} to other accounts, because it holds the solved lessons")
    return steps


def _changes(folder: HubFolder, before: Sequence[Member], after: Sequence[Member]) -> list[str]:
    known = {member.account: member for member in before}
    steps = []
    for member in after:
        old = known.get(member.account)
        if member.enrolled and not accounts.find(folder, member.account):
            work = ", with their kept work" if (folder.kept / member.account).exists() else ""
            steps.append(f"make the system account {member.account} for {member}{work}")
        elif old and old.enrolled != member.enrolled:
            steps.append(
                f"let {member} sign in again"
                if member.enrolled
                else f"stop {member} from signing in, and keep their work"
            )
        if old and str(old) != str(member):
            steps.append(f"give the work and password of {old} to {member}")
    return steps


def undo(folder: HubFolder, yes: bool) -> None:
    folder.ensure_exists()
    with folder.locked():
        everyone = members.load(folder)
        steps = [
            f"remove the system account {member.account} of {member}"
            for member in everyone
            if accounts.find(folder, member.account)
        ]
        steps.append(f"keep all the work, in {folder.kept}")
        steps.append("forget every password, and remove the hub's copy of the book")
        if folder.checkout_mode.exists():
            steps.append("open the course's folder to other accounts again")
        confirm(steps, yes)
        for member in everyone:
            accounts.remove(folder, member.account)
        members.save(folder, (replace(member, password_hash="") for member in everyone))
        folder.new_passwords.unlink(missing_ok=True)
        for made in (folder.book, folder.jupyter, folder.logs, folder.runtime):
            shutil.rmtree(made, ignore_errors=True)
        _reopen_checkout(folder)
    print(f"The accounts are gone. The work is in {folder.kept}, and `hub collect` still reads it.")


def confirm(steps: Sequence[str], yes: bool) -> None:
    if not steps:
        return
    print("As root, this will:", *(f"  - {step}" for step in steps), sep="\n", flush=True)
    if yes:
        return
    if not sys.stdin.isatty():
        raise CourseError("nothing was changed: to agree, run this in a terminal or add --yes")
    print("Go ahead? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise CourseError("nothing was changed")


def _close_checkout(folder: HubFolder) -> None:
    mode = stat.S_IMODE(ROOT.stat().st_mode)
    if mode & stat.S_IRWXO:
        write_secret(folder.checkout_mode, json.dumps({"path": str(ROOT), "mode": mode}))
        ROOT.chmod(mode & ~stat.S_IRWXO)


def _reopen_checkout(folder: HubFolder) -> None:
    if folder.checkout_mode.exists():
        former = json.loads(folder.checkout_mode.read_text(encoding="utf-8"))
        if (checkout := Path(former["path"])).exists():
            checkout.chmod(former["mode"])
        folder.checkout_mode.unlink()
