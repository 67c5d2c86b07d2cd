"""Random passwords. The hub keeps only their hashes, and a sheet for the teacher to hand out."""

import csv
import hashlib
import hmac
import io
import secrets
from collections.abc import Sequence

from tools.hub.folder import HubFolder, write_secret
from tools.hub.members import Member

# No 0, 1, i, l or o, which are misread on paper. Twelve of these are 59 bits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def renew(member: Member) -> str:
    """Gives the member a new password, and returns it."""
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    password = "-".join(groups)
    member.password_hash = _hash(password, secrets.token_hex(16))
    return password


def matches(password: str, stored: str) -> bool:
    """Takes as long when `stored` is empty, so that the time does not tell who has an account."""
    return hmac.compare_digest(_hash(password, stored.partition(":")[0]), stored)


def _hash(password: str, salt: str) -> str:
    # Case, dashes and stray spaces carry nothing, and would only keep a student out.
    letters = "".join(password.lower().replace("-", " ").split()).encode(errors="replace")
    return f"{salt}:{hashlib.scrypt(letters, salt=salt.encode(), n=2**14, r=8, p=1).hex()}"


def issue(folder: HubFolder, members: Sequence[Member]) -> None:
    """Renews these members' passwords, and adds them to the sheet."""
    if not members:
        return
    rows = [["login", "password", "name"]]
    if folder.new_passwords.exists():
        renewed = {member.login for member in members}
        with folder.new_passwords.open(encoding="utf-8-sig", newline="") as sheet:
            rows = [row for row in csv.reader(sheet) if row and row[0] not in renewed]
    # A spreadsheet would run a name that starts like a formula.
    rows += [[one.login, renew(one), one.name.lstrip("=+-@ \t\r")] for one in members]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the mark, Excel misreads accents.
    write_secret(folder.new_passwords, "\ufeff" + text.getvalue())
