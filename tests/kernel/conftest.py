"""One kernel for all the tests that leave it as they found it."""

import pytest

from tools import LESSONS
from tools.kernel import session, warm

START = """use guesswork::{check, mastermind, memory, play::Console, rand::RngExt, Dice};
let kept = vec![4, 1, 3];"""


@pytest.fixture(scope="session")
def course_kernel():
    """Its tests are in the xdist group of this name. It has the library, and a variable `kept`."""
    with session.start(LESSONS) as kernel:
        assert kernel.run(f"{warm.LIBRARY}\n{START}").outputs == []
        yield kernel
