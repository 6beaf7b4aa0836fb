"""Finding puzzles: bots play numbered deals, and the judge is asked where a level goes wrong."""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean, mode
from typing import Any

from msgspec.structs import replace

from cardnight.coach.evaluation import BLUNDER, JudgedMove, evaluate
from cardnight.coach.lines import line_of
from cardnight.game import Rules, View
from cardnight.learn.puzzles.positions import Position, practice, settings_of
from cardnight.learn.puzzles.tries import are_wagers, judged
from cardnight.store.notation import write_round
from cardnight.table import Game, Match, Player, TableView
from cardnight.table.view import view_of

NOBODY = Player("Nobody")
SOLVERS = {"easy": 900, "normal": 1200, "hard": 1500}  # the levels, with their puzzle ratings

_SEATS = (3, 4, 4, 4, 4, 4, 4, 5)
_TENTHS_OF_A_WALLET = range(3, 16)
_TRIES = 3  # by each level, at a puzzle that has been found
_MOVES = range(3, 33)  # that are legal: with two, a guess would do
_MOVES_AN_ANSWER = 3  # at least, where the answers are not all one idea
_CLEAR = 2  # times the stake that a review marks a move by
_STANDARD_ERRORS = 3
_SPREAD = 900  # of the ratings, from a puzzle that no level misses to one that all do
_A_FURTHER_MOVE, _A_NEAR_MISS = 40, 200  # what those add to a rating


def suspects(game: Game, rules: Rules, number: int) -> Iterator[tuple[Position, Any, Any]]:
    """The turns of a numbered deal that may be puzzles, with the likely answer and a level's move.

    They come in any order, and cost little: a quick expert stands in for the judge.
    """
    rng, blunder = random.Random(number), BLUNDER * game.coach.least_cost(rules)
    turns = list(_turns(game, game.teaching.round_rules(rules), number, rng))
    for match in rng.sample(turns, len(turns)):
        assert match.turn is not None
        view = match.dealt_state.view(match.turn)
        likely, sure = game.coach.quick_move(view), game.coach.sure_wins(view)
        picks = (game.bot(level, 0, None).choose(view) for level in ("normal", "easy"))
        wrong = (move for move in picks if move not in sure and _differs(move, likely, game, view))
        costly = (m for m in wrong if sure or game.coach.quick_gap(view, likely, m) >= blunder)
        if (tempting := next(costly, None)) is not None:
            played = replace(write_round(match.rounds[-1], game), practice=False)
            where = Position(seat=match.turn, round=played, wallets=match.setup.wallets)
            yield replace(where, settings=settings_of(game, rules)), likely, tempting


def as_puzzle(game: Game, position: Position) -> Position | None:
    """With its answers, theme and rating, if the judge finds it clear and a level misses it.

    Its theme is empty if the coach can name no fact that decides it.
    """
    match = position.match(game, NOBODY)
    view = view_of(match, position.seat)
    sure = game.coach.sure_wins(view.round)
    if game.weakness() and not sure:
        return None  # only a proof needs no search
    promising = evaluate(view).moves
    if not _is_clear(promising, sure, view):
        return None
    best, margin = promising[0], _margin(view)
    bots = (game.bot(level, seed, None) for level in SOLVERS for seed in range(_TRIES))
    picks = [judged(view, bot.choose(view.round)) for bot in bots]
    missed = _wrong_ideas(picks, best, sure, view)
    tempting = judged(view, mode(each.move for each in missed)) if missed else best
    if tempting.cost < max(margin, _STANDARD_ERRORS * tempting.appraisal.error):
        return None
    every = {each.move: each for each in promising}
    every |= {move: judged(view, move) for move in view.dealt_round.moves}
    further = _further_moves(match, best.move, tempting.move) if sure else 0
    if further is None or not _is_clear(list(every.values()), sure, view):
        return None

    answers = sure or [move for move, each in every.items() if not each.verdict.is_mistake]
    nearest = min(each.cost for each in (tempting, *_wrong_ideas(promising, best, sure, view)))
    rating = fmean(SOLVERS.values()) + _SPREAD * (len(missed) / len(picks) - 0.5)
    rating += _A_FURTHER_MOVE * further + _A_NEAR_MISS * margin / max(nearest, margin)
    why = game.coach.contrast(best.appraisal, tempting.appraisal, view)
    return replace(
        position,
        theme=why.theme if why.ground else "",
        rating=int(round(rating, -1)),
        answers=tuple(map(str, dict.fromkeys([best.move, *answers]))),
        tempting=str(tempting.move),
        proved=bool(sure),
    )


def _turns(game: Game, rules: Rules, number: int, rng: random.Random) -> Iterator[Match]:
    """Those with a real choice, in a round that `normal` and the quick expert play."""
    seats = rng.choice([each for each in _SEATS if each in game.players])
    full = game.teaching.full_wallets(rules, seats)
    wallets = tuple(chips * rng.choice(_TENTHS_OF_A_WALLET) // 10 for chips in full)
    setup = practice(game, rules, NOBODY, 0, ["normal"] * (seats - 1), wallets)
    match = game.new_match(replace(setup, seed=number)).dealt()
    players = rng.choices([game.bot("normal", number, None).choose, game.coach.quick_move], k=seats)
    while match.state is not None and (seat := match.turn) is not None:
        view = match.state.view(seat)
        if len(view.moves) in _MOVES:
            yield match
        match = match.played(players[seat](view))


def _margin(view: TableView[Any, View]) -> float:
    """The least that the tempting move must cost."""
    least_cost = view.game.coach.least_cost(view.next_rules)
    return max(BLUNDER * least_cost, _CLEAR * view.game.judging.stake(view.round))


def _is_clear(moves: Sequence[JudgedMove], sure: Sequence[Any], view: TableView[Any, View]) -> bool:
    """Few moves are right, and no wrong one is so near that other arithmetic could tip it."""
    right = [each.move for each in moves if not each.verdict.is_mistake]
    if sure and not set(right) <= set(sure):
        return False  # a gamble is as good as the proof
    best, legal = moves[0], len(view.dealt_round.moves)
    others = [move for move in sure or right if _differs(move, best.move, view.game, view.round)]
    if others and _MOVES_AN_ANSWER * len(sure or right) > legal:
        return False
    least = _margin(view) / 2
    wrong = _wrong_ideas(moves, best, sure, view)
    return all(each.cost >= max(least, 2 * each.appraisal.error) for each in wrong)


def _wrong_ideas(
    moves: Sequence[JudgedMove], best: JudgedMove, sure: Sequence[Any], view: TableView[Any, View]
) -> list[JudgedMove]:
    """The mistakes among them, but for a certain win, or the right wager with another amount."""
    return [
        each
        for each in moves
        if each.verdict.is_mistake
        and each.move not in sure
        and not are_wagers(each.move, best.move, view.game, view.round)
    ]


def _further_moves(match: Match, answer: Any, tempting: Any) -> int | None:
    """How many more a proof takes. None unless there are some, and the tempting move does lose."""
    won, lost = line_of(match, answer), line_of(match, tempting)
    further = sum(position > won.start for position in won.replay.chosen_by(won.seat))
    gets_away = lost.match.won_round(lost.match.rounds[-1], lost.seat)
    return None if gets_away or not further else further


def _differs(move: Any, other: Any, game: Game, view: Any) -> bool:
    """Whether they are two ideas, and not only other suits or another amount."""
    is_alike = move == other or game.coach.alike(move, other, view)
    return not (is_alike or are_wagers(move, other, game, view))
