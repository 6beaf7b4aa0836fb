"""A person's turn at Big Two."""

import re
from functools import partial

from cardnight.bigtwo.moves import PASS, Combination
from cardnight.bigtwo.view import View
from cardnight.cards import plain_text
from cardnight.table.autoplay import pause_before_passing
from cardnight.terminal import bigtwo_table
from cardnight.terminal.layout import GAP, Part, Spare, Tail, text
from cardnight.terminal.menus import Choice, key_row, tool
from cardnight.terminal.seats import table_title
from cardnight.terminal.turn import Deed, Turn
from cardnight.terminal.typed import best_cards_of, plays_of, read_ranks
from cardnight.words import Problem, _
from cardnight.words.cards import rank_label
from cardnight.words.table import log

_LOG_ROWS = 4


class BigTwoTurn(Turn):
    def take(self) -> None:
        if self.view.round.moves == (PASS,):
            self.chosen = PASS
            if self.terminal.settings.auto_pass:
                return self._pass_by_itself()
        return super().take()

    def screen(self) -> list[Part]:
        seen: View = self.view.round
        tip = _("Type cards, like {card}, or only their ranks, like {rank}.").format(
            card=rank_label(seen.hand[0].rank) + seen.hand[0].suit.letter,
            rank=rank_label(seen.hand[0].rank),
        )
        return [*self._table(), self.task_line(tip), key_row(self.tools())]

    def tools(self) -> list[Choice]:
        may_pass = PASS in self.view.round.moves
        return [
            *([tool("p", _("Pass"), partial(self._play, PASS))] if may_pass else []),
            tool("h hint", _("Hint"), partial(self.choose_next, self.view.round.hints or [PASS])),
            tool("s sort", _("Sort"), self._sort),
            *super().tools(),
        ]

    def other_tools(self) -> list[Choice]:
        return [tool("g gone tracker", _("Cards gone"), self._track), *super().other_tools()]

    def read(self, typed: str) -> Deed:
        seen: View = self.view.round
        cards = re.sub(r"^play\b", "", plain_text(typed))
        ranks = read_ranks(cards)
        if ranks and (plays := plays_of(ranks, seen)):
            return partial(self.choose_next, plays)
        if ranks:
            return self.choosing(best_cards_of(ranks, seen.hand))
        if not typed:
            raise Problem(_("Type the cards to play, or h for a hint."))
        return self.find_tool(typed) or self.playing(PASS if cards == "p" else cards)

    def how_to_type(self) -> list[tuple[str, str]]:
        return [
            ("9c 9d", _("Play these cards. The suits are c, d, h and s.")),
            ("99", _("Raise the lowest play with these ranks. Again for the next.")),
            ("h", _("Raise the lowest legal play. Again for the next.")),
            ("v", _("Raise the coach's best play. Again for the next.")),
            ("Enter", _("Play the raised cards.")),
            ("s", _("Sort by rank or by suit.")),
            ("g", _("Show or hide the cards that have gone.")),
            ("u", _("Take back your last move. The round becomes practice.")),
            ("x", _("Leave. The match is saved.")),
        ]

    def _table(self) -> list[Part]:
        view, settings, advice = self.view, self.terminal.settings, self.advice_shown()
        middle = bigtwo_table.middle(view, settings.show_tracker)
        raised = self.chosen.cards if isinstance(self.chosen, Combination) else ()
        hand = bigtwo_table.hand(view, settings.sort, raised)
        return [
            table_title(view),
            GAP,
            bigtwo_table.seats(view),
            GAP,
            *([Spare(middle), advice] if advice else [middle, Tail(log(view), _LOG_ROWS)]),
            hand,
            *self.written_hand(hand.cards),
        ]

    def _sort(self) -> None:
        by_rank = self.terminal.settings.sort == "rank"
        self.terminal.change_settings(sort="suit" if by_rank else "rank")

    def _track(self) -> None:
        self.terminal.change_settings(show_tracker=not self.terminal.settings.show_tracker)

    def _pass_by_itself(self) -> None:
        if len(self.table.setup.local_seats) > 1:
            self.terminal.show(*self._table(), text(_("You have no play, so you pass."), "bold"))
        self.terminal.rest(pause_before_passing(self.view, self.terminal.pause))
        self._play(PASS)
