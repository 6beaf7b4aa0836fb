"""The choice between the desktop and the terminal."""

from cardnight.desktop import launch as desktop
from cardnight.games import prepare_for_play
from cardnight.terminal.streams import complain


def open_face(start: desktop.Start, terminal: bool) -> None:
    """In a window, if one is wanted and can open."""
    prepare_for_play()
    if not terminal:
        obstacle = desktop.obstacle()
        if obstacle is None:
            desktop.run(start)
            return
        complain(obstacle)
    from cardnight.terminal import subcommands

    if start.setup is not None:
        subcommands.play(start.setup)
    elif start.study is not None:
        subcommands.study(start.study)
    elif isinstance(start.match, str):
        subcommands.look_back(start.match, reviewing=start.action == "review")
    elif start.action == "resume":
        subcommands.resume(start.match)
    else:
        subcommands.open_lobby()
