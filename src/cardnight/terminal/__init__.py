"""The terminal's face. It draws a client's screens with Rich, and reads a line at a time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardnight.client import HostClient


def run(client: "HostClient", one_screen: bool = False) -> None:
    """Until the user quits or the input ends. With `one_screen`, also once they are back home."""
    from cardnight.terminal import main  # a launch that opens a window never loads Rich

    main.run(client, one_screen)
