"""Poker's buttons: a row for betting and a row for the draw."""

from contextlib import suppress
from functools import partial
from typing import cast

from cardnight import draw
from cardnight.desktop.felt.coaching import Coaching
from cardnight.desktop.felt.dock import Dock
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.felt.wager import Wager
from cardnight.desktop.widgets import STRETCH, Button
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, Move
from cardnight.refusal import Refused
from cardnight.words import _
from cardnight.games.draw.words import move_label


class DrawDock(Dock):
    widest = 960

    def __init__(self, sitting: Sitting, coaching: Coaching) -> None:
        super().__init__(sitting, coaching)
        self.wager = Wager()
        self.wager.changed.connect(self.show_play)
        self._fold = self.button("", lambda: sitting.play(FOLD), 74)
        self._call = self.button("", self._check_or_call, 112)
        self._raise = self.button("", self._bet_or_raise, 150)
        self._draw = self.button("", sitting.play_chosen, 230)
        self._betting = self.add_row(
            STRETCH, self.advice_button(), self.wager, self._fold, self._call, self._raise, STRETCH
        )
        self._betting.layout().setStretchFactor(self.wager, 100)  # type: ignore[union-attr]
        if cast(draw.Rules, sitting.view.rules).betting == "fixed-limit":
            self.wager.hide()
        self._drawing = self.add_row(
            STRETCH, self.sort_button(), self.advice_button(), self._draw, STRETCH
        )
        least, half, pot, most = (button.click for button in self.wager.shortcuts)
        self.commands = {
            "fold": lambda: sitting.play(FOLD),
            "call": self._check_or_call,
            "raise": self._bet_or_raise,
            "more": partial(self.wager.step, 1),
            "less": partial(self.wager.step, -1),
            "least": least,
            "half": half,
            "pot": pot,
            "most": most,
        }

    def show_play(self) -> None:
        super().show_play()
        sitting, seen = self.sitting, self.sitting.view.round
        self.wager.offer(seen if sitting.on_turn else None)
        if seen.phase is Phase.DRAW:
            self._draw.setText(move_label(sitting.chosen_move(), seen))
            self._draw.setEnabled(sitting.on_turn)
            self.show_row(self._drawing, self._draw)
            return
        self._fold.setText(move_label(FOLD, seen))
        self._fold.setEnabled(FOLD in sitting.moves)
        self._call.setText(move_label(self._answer, seen))
        self._call.setEnabled(sitting.on_turn)
        self._raise.setText(self._wager_label())
        self._raise.setEnabled(self.wager.offered)
        self._show_betting(self._raise if self.wager.touched else self._call)

    def take_digit(self, digit: str) -> None:
        cards = self.sitting.hand.cards
        if not self.sitting.can_choose:
            self.wager.start_typing(digit)
        elif 1 <= int(digit) <= len(cards):
            self.sitting.toggle(cards[int(digit) - 1])

    def adopt(self, move: object) -> None:
        assert isinstance(move, Move)
        if move.is_draw:
            self.sitting.choose(move.cards)
        elif move.is_wager:
            self.wager.set_amount(move.amount)
        else:
            self._show_betting(self._fold if move == FOLD else self._call)

    @property
    def _answer(self) -> Move:
        return CALL if CALL in self.sitting.moves else CHECK

    def _show_betting(self, main: Button) -> None:
        self.show_row(self._betting, main, self._fold, self._call, self._raise)

    def _wager_label(self) -> str:
        seen = self.sitting.view.round
        if self.wager.offered:
            with suppress(Refused):
                return move_label(self.wager.move_chosen(), seen)
        return _("Raise") if seen.betting.level else _("Bet")

    def _check_or_call(self) -> None:
        self.sitting.play(self._answer)

    def _bet_or_raise(self) -> None:
        if not self.wager.offered:
            return
        try:
            move = self.wager.move_chosen()
        except Refused as refusal:
            self.sitting.refuse(str(refusal))
        else:
            self.sitting.play(move)
