"""Big Two's buttons: Sort, Advice, Hint, Pass and Play."""

from cardnight.bigtwo.moves import PASS, Combination
from cardnight.desktop.felt.coaching import Coaching
from cardnight.desktop.felt.dock import Dock
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.widgets import STRETCH, announce
from cardnight.words import _
from cardnight.games.bigtwo.words import card_count, move_label


class BigTwoDock(Dock):
    widest = 800

    def __init__(self, sitting: Sitting, coaching: Coaching) -> None:
        super().__init__(sitting, coaching)
        self._hinted: Combination | None = None
        self._hint = self.button(_("Hint"), self._next_hint, 90)
        self._pass = self.button(move_label(PASS), lambda: sitting.play(PASS), 120)
        self._play = self.button("", sitting.play_chosen, 270)
        self._row = self.add_row(
            STRETCH,
            self.sort_button(),
            self.advice_button(),
            self._hint,
            self._pass,
            self._play,
            STRETCH,
        )
        self.commands = {"hint": self._next_hint, "pass": lambda: sitting.play(PASS)}

    def show_play(self) -> None:
        super().show_play()
        sitting, chosen = self.sitting, self.sitting.hand.chosen
        play = sitting.legal(chosen)
        if play is not None:
            self._play.setText(move_label(play))
        elif chosen:
            self._play.setText(_("Play {play}").format(play=card_count(len(chosen))))
        else:
            self._play.setText(_("Choose cards to play"))
        self._play.setEnabled(sitting.on_turn and bool(chosen))
        self._pass.setEnabled(PASS in sitting.moves)
        self._hint.setEnabled(sitting.on_turn)
        stuck = sitting.moves == (PASS,) and not chosen
        self.show_row(self._row, self._pass if stuck else self._play, self._pass, self._play)

    def adopt(self, move: object) -> None:
        self.sitting.choose(move.cards if isinstance(move, Combination) else ())
        if move is PASS:
            self.show_row(self._row, self._pass, self._play)

    def _next_hint(self) -> None:
        """The lowest play or, while the last hint is still raised, the one after it."""
        if not self.sitting.on_turn:
            return
        hints = self.sitting.view.round.hints
        if not hints:
            self.sitting.choose(())
            self._pass.setFocus()
            return
        raised = self.sitting.legal(self.sitting.hand.chosen)
        stepping = raised in hints and raised == self._hinted
        self._hinted = hint = hints[(hints.index(raised) + 1) % len(hints) if stepping else 0]
        self.sitting.choose(hint.cards)
        announce(self, move_label(hint))
