"""A position of Big Two from a hand, the last moves, and how many cards the others hold."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from msgspec.structs import replace

from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.plays import Holding
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import MAX_HAND, Rules
from cardnight.cards import Cards, check_distinct, read_cards
from cardnight.refusal import Reason, Refused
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
from cardnight.words.cards import card_label


def _questions(answers: Mapping[str, str]) -> list[Question]:
    moves = _("From a lead up to your turn.")
    counts = _("Begin with the player after you.")
    gone = _("Any that you leave out may still be in a hand.")
    return [
        Question("hand", _("Your hand"), example="4c 8h 8s Kd 2d"),
        Question("moves", _("The last moves"), moves, _("5d, pass, Qs"), _("None")),
        Question("counts", _("How many cards the others hold"), counts, "6 2 9"),
        Question("gone", _("Cards played earlier"), gone, "2s Ah Ac", _("None")),
    ]


def _position(rules: Rules, players: int, answers: Mapping[str, str]) -> Recalled:
    labels = {question.key: question.label for question in _questions(answers)}
    with concerning(labels["hand"]):
        if not (hand := read_cards(answers.get("hand", ""))):
            raise Problem(_("Type the cards that you hold."))
    with concerning(labels["gone"]):
        gone = read_cards(answers.get("gone", ""))
    typed = read_moves(answers.get("moves", ""))
    moves, played, seat = _who_played(typed, rules, players)
    check_distinct([hand, gone, *played])
    counts = read_numbers(answers.get("counts", ""), labels["counts"], 1, MAX_HAND)
    rivals = [(seat + step) % players for step in range(1, players)]
    size = rules.hand_size(players)
    if not counts and not gone and len(hand) + len(played[seat]) >= size:  # nothing is forgotten
        counts = [max(size - len(played[rival]), 1) for rival in rivals]
    if len(counts) != len(rivals):
        told = _("Say how many cards each other player holds: {count} in all, like {example}.")
        raise Problem(told.format(count=len(rivals), example="6 2 9"[: 2 * len(rivals) - 1]))
    held = {seat: len(hand)} | dict(zip(rivals, counts, strict=True))
    _check_sizes([held[each] + len(played[each]) for each in range(players)], len(gone), rules)

    # The lowest cards fit best, since the last-card rule forbids only holding a high one back.
    known = {*hand, *gone, *(card for cards in played for card in cards)}
    unseen = [card for card in ranking_for(rules).cards if card not in known]
    failures = []
    for order in permutations(rivals):
        hands, left = {seat: hand}, iter(unseen)
        hands |= {rival: tuple(next(left) for _card in range(held[rival])) for rival in order}
        deal = Deal(tuple(hands[s] + played[s] for s in range(players)), leader=0, gone=gone)
        try:
            _check_moves(deal, typed, moves, rules)
        except Problem as problem:
            failures.append(problem)
        else:
            return Recalled(_opened_by_rule(deal, moves, rules), moves, (0,) * players, seat)
    raise failures[0]


def _who_played(
    typed: Sequence[str], rules: Rules, players: int
) -> tuple[list[Move], list[Cards], int]:
    """The moves, the cards that each seat played, and whose turn it then is. Seat 0 leads.

    The engine works that out, at a table where everybody holds the whole deck.
    """
    ranking = ranking_for(rules)
    state = Deal(tuple((card,) for card in ranking.cards[:players]), leader=0).start(rules)
    deck = Holding(ranking.cards, ranking.mask(ranking.cards))
    moves: list[Move] = []
    played: list[Cards] = [()] * players
    for number, text in enumerate(typed, 1):
        state = replace(state, holdings=(deck,) * players, counts=(len(deck.cards),) * players)
        with concerning(move_name(number, text)):
            move = state.check(PASS if text.lower() == "p" else text)
        moves.append(move)
        played[state.turn or 0] += () if move is PASS else move.cards
        state = state.play(move)
    return moves, played, state.turn or 0


def _check_sizes(sizes: Sequence[int], gone: int, rules: Rules) -> None:
    """`sizes` are the hands as they stood before the moves that were typed."""
    size = rules.hand_size(len(sizes))
    spare = rules.spare_to_opener and len(sizes) == 3
    if max(sizes) > size + spare:
        told = _("One player would have had {count} cards, but each is dealt {size}.")
        raise Problem(told.format(count=max(sizes), size=size))
    if (count := sum(sizes) + gone) > (dealt := size * len(sizes) + spare):
        told = _("That makes {count} cards, but only {dealt} are dealt.")
        raise Problem(told.format(count=count, dealt=dealt))


def _check_moves(deal: Deal, typed: Sequence[str], moves: Sequence[Move], rules: Rules) -> None:
    state = deal.start(rules)
    for number, (text, move) in enumerate(zip(typed, moves, strict=True), 1):
        with concerning(move_name(number, text)):
            state = state.play(move)


def _opened_by_rule(deal: Deal, moves: Sequence[Move], rules: Rules) -> Deal:
    """If the round is remembered from its start, the lowest card must have opened it."""
    lowest = ranking_for(rules).cards[0]
    if sum(map(len, deal.hands)) < 51 or rules.later_lead != "opening-card":
        return deal
    first = moves[0].cards if moves and moves[0] is not PASS else deal.hands[0]
    if lowest in first:
        return replace(deal, leader=None)
    if moves:
        raise Problem(str(Refused(Reason.OPENING_CARD_MISSING, card=lowest)))
    told = _("Whoever holds the {card} opens. Type the moves before yours.")
    raise Problem(told.format(card=card_label(lowest)))


RECALLING: Recalling[Rules] = Recalling(questions=_questions, position=_position)
