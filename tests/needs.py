"""System programs that some tests need."""

import os
import shutil

import pytest


def program(*names):
    """The path of the first of `names` on PATH. Without one, CI fails and a user's run skips."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{names[0]} is not installed")
