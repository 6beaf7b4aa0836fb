"""What the command line asks of the window."""

from typing import Literal

from msgspec import Struct

from cardnight.scene import commands
from cardnight.table import Setup


class Start(Struct, frozen=True):
    """What the window shows first."""

    action: Literal["lobby", "new", "resume", "replay", "review"] = "lobby"
    setup: Setup | None = None  # for `new`
    match: int | str | None = None  # an id or a record's path; None resumes the latest
    study: commands.Study | None = None  # a page to open, whatever the action
