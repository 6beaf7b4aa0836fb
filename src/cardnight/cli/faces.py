"""The choice between the desktop and the terminal."""

from cardnight.desktop import launch as desktop
from cardnight.terminal.streams import complain


def open_face(start: desktop.Start, terminal: bool) -> None:
    """In a window, if one is wanted and can open."""
    if not terminal:
        obstacle = desktop.obstacle()
        if obstacle is None:
            desktop.run(start)
            return
        complain(obstacle)
    from cardnight.terminal import commands

    if start.setup is not None:
        commands.play(start.setup)
    elif isinstance(start.match, str):
        commands.look_back(start.match, reviewing=start.action == "review")
    elif start.action == "resume":
        commands.resume(start.match)
    else:
        commands.open_lobby()
