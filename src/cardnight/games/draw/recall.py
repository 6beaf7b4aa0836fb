"""A position of poker from a hand and the moves so far. The moves tell where the asker sits."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardnight.cards import DECK, Card, Cards, Rank, any_word, check_distinct, plain_text
from cardnight.draw.dealing import Deal, shuffle
from cardnight.draw.events import Phase
from cardnight.draw.hands import read_hand, sort_hand, telling_cards
from cardnight.draw.moves import ACTION_WORDS, CALL, CHECK, STAND, Action, Move, discard, read_move
from cardnight.draw.opening import can_open, opener
from cardnight.draw.rules import MAX_BUY_IN, WALLET, Rules
from cardnight.draw.state import State
from cardnight.table.problems import concerning
from cardnight.table.recall import (
    Question,
    Recalled,
    Recalling,
    move_name,
    read_moves,
    read_numbers,
)
from cardnight.words import Problem, _
from cardnight.words.numbers import read_number

_HAND = 5
_USUAL_DRAW = 3
_MISREMEMBERED = 0.1  # of the pot
_MOST_TRIES = 2000
# Each of these may open, so they serve while the order of play is worked out.
_OPENERS = (
    "Jc Jd 2c 3c 4d",
    "Jh Js 2d 3d 4h",
    "Qc Qd 2h 3h 4s",
    "Qh Qs 2s 3s 4c",
    "Kc Kd 5c 6c 7d",
)
_DRAWING = any_word(word for word, action in ACTION_WORDS.items() if action is Action.DISCARD)
_COUNTED_DRAW = re.compile(rf"(?:{_DRAWING}) ?([0-9]) ?(?:cards?|[張张]牌?)?")
_PRESENT_TENSE = {"drew": "draw", "stood": "stand", "raised": "raise", "raises": "raise"}
_PAST_TENSE = re.compile(r"\b(check|call|fold|bet|draw|discard|stand)(?:ed|s)\b")


class _Told(NamedTuple):
    """A move whose cards, if it is a draw, are still to be made up."""

    name: str  # in a refusal
    seat: int
    move: Move
    drawn: int = 0


def _questions(answers: Mapping[str, str]) -> list[Question]:
    stages = {"": _("The deal"), "draw": _("The draw"), "last": _("After the draw")}
    stage = answers.get("from", "")
    example = _("draw 3") if stage == "draw" else _("check, bet 60")
    moves = _("Everybody's, up to your turn.")
    pot = _("Count as players only those who were still in.")
    chips = _("At the deal: one number for everybody, or yours and then each of the others'.")
    return [
        Question("hand", _("Your hand"), example="Ah Ad 9c 8d 8c"),
        Question("from", _("You remember from"), options=stages),
        *[Question("pot", _("The pot at that point"), pot, "180")] * bool(stage),
        Question("moves", _("The moves"), moves, example, _("None")),
        Question("chips", _("Chips"), chips, empty=_("The usual")),
    ]


def _position(rules: Rules, players: int, answers: Mapping[str, str]) -> Recalled:
    labels = {question.key: question.label for question in _questions(answers)}
    with concerning(labels["hand"]):
        hand = sort_hand(read_hand(answers.get("hand", "")))
    chips = read_numbers(answers.get("chips", ""), labels["chips"], 1, MAX_BUY_IN)
    chips = chips or [rules.buy_in or WALLET]
    if len(chips) not in (1, players):
        told = _("{field}: give one number, or one for each of the {count} players.")
        raise Problem(told.format(field=labels["chips"], count=players))
    chips *= players // len(chips)
    stage, pot = answers.get("from", ""), 0
    if stage:
        pot = read_number(answers.get("pot", ""), labels["pot"], rules.ante * players, sum(chips))
    typed, failures = read_moves(answers.get("moves", "")), []
    for seat in range(players):
        stacks = tuple(chips[each - seat] for each in range(players))
        telling = _Telling(
            shuffle(stacks, players - 1, random.Random(0), _OPENERS[:players]), rules
        )
        try:
            if stage:
                telling.bet_up_to(pot // players, may_open=seat > 0 or can_open(hand))
                _check_pot(telling.state, pot, labels["pot"])
            if stage == "last":
                telling.draw_as_usual(seat, hand)
            telling.tell(typed)
            if telling.state.turn == seat:
                return _with_cards(telling, stacks, hand, rules)
        except Problem as problem:
            failures.append(problem)
    raise failures[0] if failures else Problem(_("After those moves it cannot be your turn."))


def _check_pot(state: State, remembered: int, field: str) -> None:
    """Prices rest on the pot, so one that is far from the one remembered would mislead."""
    built = sum(state.betting.put_in)
    if abs(built - remembered) > _MISREMEMBERED * remembered:
        told = _("{field}: equal shares at these stakes make {pot}, and not {remembered}.")
        raise Problem(told.format(field=field, pot=built, remembered=remembered))


class _Telling:
    """The moves, played with stand-in cards to find who made each."""

    def __init__(self, deal: Deal, rules: Rules) -> None:
        self.state: State = deal.start(rules)
        self.told: list[_Told] = []

    def bet_up_to(self, share: int, may_open: bool) -> None:
        """The first betting, in which everybody puts in as near to `share` as the rules allow."""
        while self.state.phase is Phase.FIRST_BETTING and self.state.turn is not None:
            view, level = self.state.view(self.state.turn), share - self.state.rules.ante
            move = CALL if CALL in view.moves else CHECK
            if view.wagers and (may_open or self.told):
                least, most = view.wagers[0], view.wagers[-1]
                if least.amount <= level or view.awaits_opener:
                    move = Move(least.action, min(max(level, least.amount), most.amount))
            self._add(_("The pot at that point"), move)

    def draw_as_usual(self, seat: int, hand: Cards) -> None:
        while self.state.phase is Phase.DRAW:
            own = min(_HAND - len(telling_cards(hand)), _USUAL_DRAW)
            self._add(_("The draw"), STAND, own if self.state.turn == seat else _USUAL_DRAW)

    def tell(self, typed: Sequence[str]) -> None:
        for number, text in enumerate(typed, 1):
            with concerning(name := move_name(number, text)):
                words = _PAST_TENSE.sub(r"\1", plain_text(text)).split()
                plain = " ".join(_PRESENT_TENSE.get(word, word) for word in words)
                if counted := _COUNTED_DRAW.fullmatch(plain):
                    if int(counted[1]) > _HAND:
                        raise Problem(_("A hand has five cards."))
                    self._add(name, STAND, int(counted[1]))
                elif self.state.phase is Phase.DRAW:
                    move = read_move(plain)
                    self._add(name, move, len(move.cards))
                else:
                    self._add(name, self.state.check(plain))
        if self.state.turn is None:
            raise Problem(
                _("Those moves end the hand. Leave out the one that you are asking about.")
            )

    def _add(self, name: str, move: Move, drawn: int = 0) -> None:
        seat, self.state = self.state.turn, self.state.play(STAND if move.is_draw else move)
        self.told.append(_Told(name, seat or 0, move, drawn))


def _with_cards(telling: _Telling, stacks: tuple[int, ...], hand: Cards, rules: Rules) -> Recalled:
    seat, players, rng = telling.state.turn or 0, len(stacks), random.Random(0)
    draws = {each.seat: each for each in telling.told if each.move.is_draw}
    counts = [draws[each].drawn if each in draws else 0 for each in range(players)]
    thrown = draws[seat].move.cards if seat in draws else ()
    check_distinct([hand, thrown])
    left = [card for card in DECK if card not in hand + thrown]
    if not thrown:  # low cards that pair nothing, which tell the least
        ranks = {card.rank for card in hand}
        thrown = tuple(card for card in left if card.rank not in ranks)[::4][: counts[seat]]
    # What was kept is taken to be the best of the hand, and it stands first in each of `hands`.
    telling_first = sorted(hand, key=lambda card: card not in telling_cards(hand))
    if counts[seat] == 4 and rules.four_with_ace:
        telling_first.sort(key=lambda card: card.rank is not Rank.ACE)
    kept = _HAND - counts[seat]
    hands = {seat: (*telling_first[:kept], *thrown)}
    left = [card for card in left if card not in thrown]
    first = opener(rules, telling.state.events)
    for rival in sorted(set(range(players)) - {seat}, key=lambda each: each != first):
        shows_ace = counts[rival] == 4 and rules.four_with_ace
        hands[rival] = _any_hand(left, rival == first, shows_ace, rng)
        left = [card for card in left if card not in hands[rival]]
    reserves = [tuple(left[_HAND * each : _HAND * (each + 1)]) for each in range(players)]
    reserves[seat] = (*telling_first[kept:], *reserves[seat])[:_HAND]
    dealt = tuple(sort_hand(hands[each]) for each in range(players))
    deal = Deal(stacks, players - 1, dealt, tuple(reserves))
    state, moves = deal.start(rules), []
    for each in telling.told:
        move = discard(hands[each.seat][_HAND - each.drawn :]) if each.move.is_draw else each.move
        with concerning(each.name):
            state = state.play(move)
        moves.append(move)
    return Recalled(deal, moves, stacks, seat)


def _any_hand(left: Sequence[Card], opens: bool, shows_ace: bool, rng: random.Random) -> Cards:
    """High to low. If none will do, the engine says why."""
    for _try in range(_MOST_TRIES):
        hand = tuple(sorted(rng.sample(left, _HAND), key=lambda card: -card.rank))
        aces = [card.rank for card in hand].count(Rank.ACE)
        if (can_open(hand) or not opens) and aces == shows_ace:
            break
    return hand


RECALLING: Recalling[Rules] = Recalling(questions=_questions, position=_position)
