"""What happens at a table between the user's turns, told a line at a time."""

from cardnight.scene import Remark, Scene, Tone
from cardnight.terminal import table
from cardnight.terminal.layout import GAP, text
from cardnight.terminal.session import Session


class Narrator:
    def __init__(self, session: Session) -> None:
        self._session, self._terminal = session, session.terminal
        self._deal = ""
        self._lines_told = 0
        self._prompt: Remark | None = None
        self._reactions: list[str] = []

    def catch_up(self) -> Scene:
        """Print what has happened since last time, and return the scene that it has led to."""
        untold = self._session.take_untold()
        for scene in untold:
            self._tell(scene)
        self._session.pass_on_notices()
        return untold[-1]

    def start_afresh(self) -> None:
        """Another screen has covered the table, so the next telling begins with all of it."""
        self._deal = ""
        self._session.take_untold()

    def _tell(self, scene: Scene) -> None:
        terminal = self._terminal
        if scene.deal != self._deal:
            is_watched = not waits_for_an_answer(scene)  # which brings the whole table anyway
            self._deal, self._lines_told = scene.deal, 0 if is_watched else len(scene.log)
            if is_watched:
                hand = table.hand(scene, terminal.settings)
                terminal.show(table.title(scene), GAP, table.seats(scene), GAP, hand)
        terminal.say(*scene.log[self._lines_told :])
        self._lines_told = len(scene.log)
        prompt = None if scene.own_turn or scene.board else scene.prompt
        if prompt and prompt != self._prompt and prompt.tone is not Tone.PLAIN:
            terminal.say(table.styled(prompt))
        self._prompt = prompt
        before, self._reactions = self._reactions, table.reactions(scene)
        terminal.say(*(text(said, "accent") for said in self._reactions if said not in before))


def waits_for_an_answer(scene: Scene) -> bool:
    return bool(scene.own_turn or scene.curtain or scene.board or (scene.guide and scene.offers))
