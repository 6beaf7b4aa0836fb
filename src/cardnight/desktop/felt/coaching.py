"""What the coach has to say about the position on the screen."""

from PySide6.QtCore import QObject, QTimer, Signal

from cardnight import coach
from cardnight.desktop.felt.errands import Errand
from cardnight.desktop.felt.scene.signs import Note, Row
from cardnight.desktop.felt.sitting import Sitting
from cardnight.draw.moves import CALL
from cardnight.table import Game
from cardnight.words import _
from cardnight.words.language import current_language

_LONG_MILLISECONDS = 3000


class Coaching(QObject):
    """Once advice is wanted, it is given on every turn until it no longer is."""

    changed = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.wanted = False
        self.advice: list[coach.Advice] = []  # none while it is being worked out
        self.pot_odds: coach.PotOdds | None = None
        self._sitting = sitting
        self._position: object = None
        self._advising, self._reckoning = Errand(), Errand()
        self._patience = QTimer(self, singleShot=True, interval=_LONG_MILLISECONDS)
        self._patience.timeout.connect(self.changed)
        sitting.changed.connect(self._follow)
        self._follow()

    @property
    def excuse(self) -> str:
        """Why there is no advice."""
        if not self._sitting.on_turn:
            return _("The coach speaks on your turn.")
        if self._patience.isActive():
            return _("Thinking…")
        return _("The coach needs up to a minute to get ready, the first time. You can play on.")

    def toggle(self) -> None:
        self.wanted = not self.wanted
        self._advise()
        self.changed.emit()

    def stop(self) -> None:
        self._advising.cancel()
        self._reckoning.cancel()

    def note(self) -> Note | None:
        """Poker's odds: of the draw for the cards marked, or of a call."""
        sitting, odds = self._sitting, self.pot_odds
        if sitting.game is Game.DRAW and sitting.can_choose and sitting.hand.chosen:
            chances = coach.draw_chances(sitting.hand.cards, sitting.hand.chosen)
            return Note(_("Your chances"), tuple(Row(c.name, c.shown, c.share) for c in chances))
        if odds is None:
            return None
        shares = ((_("A call must win"), odds.needed), (_("You win about"), odds.equity))
        return Note(
            _("Pot odds"), tuple(Row(name, f"{share:.0%}", share) for name, share in shares)
        )

    def _follow(self) -> None:
        view = self._sitting.view
        position = (view.round, current_language())
        if position != self._position:
            self._position, self.pot_odds = position, None
            self._reckoning.cancel()
            if CALL in self._sitting.moves:
                self._reckoning.run(lambda: coach.pot_odds(view), self._take_odds)
            self._advise()

    def _advise(self) -> None:
        view, self.advice = self._sitting.view, []
        self._advising.cancel()
        if self.wanted and self._sitting.on_turn:
            self._patience.start()
            self._advising.run(lambda: coach.advise(view), self._take_advice)

    def _take_advice(self, advice: list[coach.Advice]) -> None:
        self.advice = advice
        self.changed.emit()

    def _take_odds(self, odds: coach.PotOdds | None) -> None:
        self.pot_odds = odds
        self.changed.emit()
