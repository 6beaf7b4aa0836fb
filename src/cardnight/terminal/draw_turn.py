"""A person's turn at poker."""

import re
from functools import cached_property, partial

from rich.console import RenderableType
from rich.text import Text

from cardnight import coach
from cardnight.cards import Cards, plain_text
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, STAND, Action, Move, discard
from cardnight.draw.view import View
from cardnight.refusal import IllegalMove, Reason
from cardnight.terminal import draw_table
from cardnight.terminal.layout import GAP, Flow, Part, Spare, Tail, grid
from cardnight.terminal.menus import Choice, find, key_hint, key_row, tool, way_back
from cardnight.terminal.seats import table_title
from cardnight.terminal.turn import Deed, Turn
from cardnight.terminal.typed import ALL_IN, read_discards, read_wager
from cardnight.words import Problem, _
from cardnight.words.numbers import chips
from cardnight.words.table import log, move_label

_LOG_ROWS = 5
_CHANCES_IN_A_ROW = 3
_MOVES_BY_KEY = {"k": CHECK, "f": FOLD}
_WAGER = re.compile(r"(?:(bet|raise)|[br])(?:\s+|(?=[\d$]))(.+)|bet|raise|b|r")
_DISCARD = re.compile(r"(?:discard|draw|d)(?:\s+|$)(.*)")
_BETTING_WORDS = ("check", "call", "fold", "bet", "raise", "c", "f", "b", "r")


class DrawTurn(Turn):
    @property
    def _seen(self) -> View:
        seen: View = self.view.round
        return seen

    @property
    def _drawing(self) -> bool:
        return self._seen.phase is Phase.DRAW

    def screen(self) -> list[Part]:
        view, advice = self.view, self.advice_shown()
        marked = self.chosen.cards if self.chosen else ()
        chances = [self._chances(marked)] if marked else []
        notes = [self._pot_odds.sentence] if self._pot_odds else []
        seats = draw_table.seats(view)
        news: list[Part] = [advice] if advice else [] if marked else [Tail(log(view), _LOG_ROWS)]
        tip = _("Type their numbers or names.") if self._drawing else ""
        return [
            table_title(view),
            GAP,
            Spare(seats) if advice else seats,
            GAP,
            draw_table.pot(view),
            *news,
            *chances,
            draw_table.hand(view, marked if self._drawing else None, notes),
            *self.written_hand(self._seen.hand),
            self.task_line(tip),
            *([] if self._drawing else [self._move_row()]),
            key_row(self.tools()),
        ]

    def tools(self) -> list[Choice]:
        stand = tool("s 0 stand pat none", _("Stand pat"), partial(self._play, STAND))
        return [stand, *super().tools()] if self._drawing else super().tools()

    def read(self, typed: str) -> Deed:
        if deed := self.find_tool(typed):
            return deed
        return self._read_draw(typed) if self._drawing else self._read_bet(typed)

    def how_to_type(self) -> list[tuple[str, str]]:
        return [
            ("c, call, check", _("Call, or check if there is no bet.")),
            ("b 20, bet 20", _("Bet that much. half, pot and all are amounts too.")),
            ("r 60, raise 60", _("Raise to that much in all.")),
            ("f, fold", _("Fold.")),
            ("1 2, 7c 4h", _("Mark cards and see your chances. Enter discards them.")),
            ("d 1 2, discard 7c 4h", _("Discard them at once.")),
            ("s, stand", _("Keep all five cards.")),
            ("v", _("Choose the coach's best move. Again for the next.")),
            ("u", _("Take back your last move. The round becomes practice.")),
            ("x", _("Leave. The match is saved.")),
        ]

    def after_moving(self) -> None:
        now = self.table.view(self.seat)
        if now.round.hand != self._seen.hand:
            self.terminal.say(draw_table.hand(now), *self.written_hand(now.round.hand))

    @cached_property
    def _pot_odds(self) -> coach.PotOdds | None:
        return coach.pot_odds(self.view)

    def _chances(self, marked: Cards) -> RenderableType:
        cells = [
            cell
            for chance in reversed(coach.draw_chances(self._seen.hand, marked))
            for cell in (Text(" " + chance.shown, "bold"), Text(chance.name))
        ]
        size = 2 * _CHANCES_IN_A_ROW
        rows = (cells[first : first + size] for first in range(0, len(cells), size))
        return grid("rl" * _CHANCES_IN_A_ROW, rows, gap=1)

    def _moves(self) -> list[Choice]:
        """Their values are deeds. Folding comes last, away from the numbers most often typed."""
        seen = self._seen

        def move(keys: str, made: Move) -> Choice:
            return tool(keys, move_label(made, self.view), partial(self._play, made))

        moves = [move("c", CALL if CALL in seen.moves else CHECK)]
        if wagers := seen.wagers:
            betting = wagers[0].action is Action.BET
            keys = "b bet r raise" if betting else "r raise b bet"
            if len(wagers) > 1:
                moves.append(tool(keys, _("Bet") if betting else _("Raise"), self._ask_amount))
            else:
                moves.append(move(keys, wagers[0]))
            if len(wagers) > 1 and wagers[-1] == seen.all_in_move:
                moves.append(move("a", wagers[-1]))
        return [*moves, move("f", FOLD)] if FOLD in seen.moves else moves

    def _move_row(self) -> Flow:
        moves = enumerate(self._moves(), 1)
        return Flow([key_hint(f"{number}/{move.keys[0]}", move.label) for number, move in moves])

    def _read_bet(self, typed: str) -> Deed:
        seen, plain, moves = self._seen, plain_text(typed), self._moves()
        if found := find(typed, moves):
            deed: Deed = found.value
            return deed
        if not plain or plain.isdecimal():
            how = _("Choose 1-{last}, or type a move, like {example}.")
            raise Problem(how.format(last=len(moves), example=(seen.wagers or seen.moves)[0]))
        if plain in ALL_IN:
            stack = seen.stacks[self.seat] + seen.bets[self.seat]
            return self.playing(seen.all_in_move or read_wager(str(stack), seen))
        if wager := _WAGER.fullmatch(plain):
            move = read_wager(wager[2] or "least", seen)
            return self.playing(Move(Action(wager[1] or move.action), move.amount))
        if call := re.fullmatch(r"call\s+(.+)", plain):
            typed = "call" if read_wager(call[1], seen).amount == seen.to_call else typed
        return self.playing(_MOVES_BY_KEY.get(plain, typed))

    def _read_draw(self, typed: str) -> Deed:
        plain, hand = plain_text(typed), self._seen.hand
        if not plain:
            raise Problem(_("Type the numbers of the cards to discard, or s to stand pat."))
        if plain == "stand pat":
            return self.playing(STAND)
        if plain.split()[0] in _BETTING_WORDS:
            raise IllegalMove(Reason.TIME_TO_DRAW)
        if outright := _DISCARD.fullmatch(plain):
            return self.playing(discard(read_discards(outright[1], hand)))
        return self.choosing(discard(read_discards(plain, hand)))

    def _ask_amount(self) -> None:
        seen = self._seen
        most = _("All in") if seen.wagers[-1] == seen.all_in_move else _("Most")
        sizes = {"l": _("Least"), "h": _("Half pot"), "p": _("Pot"), "a": most}
        shortcuts = [
            Choice(f"{label} {chips(read_wager(key, seen).amount)}", None, (key,))
            for key, label in sizes.items()
        ]

        def read(typed: str) -> Deed | None:
            if find(typed, (), [way_back()]):
                return None
            return self.playing(read_wager(re.sub("^(bet|raise) ", "", plain_text(typed)), seen))

        self.terminal.say(key_row([*shortcuts, way_back()]))
        if deed := self.terminal.ask(read, _("Raise to") if seen.betting.level else _("Bet")):
            deed()
