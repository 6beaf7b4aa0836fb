"""A match of bots alone, written to a file or a pipe."""

from cardnight.scene import Scene
from cardnight.terminal.board import board_screen
from cardnight.terminal.session import Session


def transcribe(session: Session) -> None:
    """Each round is written when it is over, and only then is the next one dealt."""
    terminal, written = session.terminal, ""

    def is_new(scene: Scene) -> bool:
        return scene.board is not None and scene.deal != written

    session.skips_moves = True  # poker can take thousands of hands
    try:
        while True:
            scene = session.wait_for_scene(is_new)
            written = scene.deal
            session.pass_on_notices()
            terminal.say_unbroken("\n ".join([scene.title, *scene.log]) + "\n")
            terminal.tell_warnings()
            if scene.board and not scene.board.optional:
                terminal.show(*board_screen(scene))
            if scene.over:
                return
            session.note_shown(scene.moment)
    finally:
        session.skips_moves = False
