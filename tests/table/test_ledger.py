from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from cardnight import draw
from cardnight.store import notation
from cardnight.table import Player, Replay
from cardnight.table.ledger import lines_of, payments, totals
from tests.tables import play_round, table_of


def hand(table, *moves, absent=()):
    table.deal(frozenset(absent))
    for move in moves:
        table.play(table.match.turn, move)


def test_results_belong_to_people_and_a_newcomer_brings_their_own_chips():
    table = table_of(draw.Rules(), "guest", "guest", "guest")
    hand(table, "bet 100", "raise 300", "fold", "fold")
    hand(table, "bet 20", "fold", absent=[0])
    table.reseat(0, Player("Di", 3, "guest"))
    assert (table.match.scores[0], table.match.standings[0]) == (1000, 0)
    hand(table, "bet 20", "fold", "fold")
    match = table.match
    found = {t.player.name: (t.payoff, t.rounds) for t in totals(lines_of(match, 1))}
    assert (found["Ann"], found["Di"]) == ((-110, 1), (match.standings[0], 1))
    assert sum(payoff for payoff, _rounds in found.values()) == 0
    assert [Replay(match, index).setup.players[0].name for index in range(3)] == [
        "Ann",
        "Ann",
        "Di",
    ]
    rounds = [notation.write_round(each, match.setup.game) for each in match.rounds]
    changes = map(notation.write_change, match.changes)
    again = notation.rebuild(notation.write_setup(match.first_setup), rounds, changes, left=False)
    assert (again.rounds, again.scores, again.standings) == (
        match.rounds,
        match.scores,
        match.standings,
    )


def test_practice_is_nobodys():
    table = table_of(draw.Rules(), "you", "normal")
    hand(table, "check")
    table.undo()
    play_round(table)
    assert list(lines_of(table.match, 1)) == []


def most_groups(amounts):
    """By trying every group that the first could be in."""
    if not amounts:
        return 0
    first, *rest = amounts
    return max(
        1 + most_groups([amount for place, amount in enumerate(rest) if place not in others])
        for size in range(len(rest) + 1)
        for others in combinations(range(len(rest)), size)
        if first + sum(rest[place] for place in others) == 0
    )


@given(st.lists(st.integers(-6, 6), max_size=7) | st.lists(st.integers(-999, 999), min_size=14))
def test_the_payments_settle_everybody_and_are_the_fewest(amounts):
    balances = {str(name): amount for name, amount in enumerate([*amounts, -sum(amounts)])}
    owing, due = [amount for amount in balances.values() if amount], payments(balances)
    for payer, payee, chips in due:
        assert chips > 0
        balances[payer] += chips
        balances[payee] -= chips
    assert not any(balances.values())
    assert len(due) <= len(owing) - (most_groups(owing) if len(owing) < 9 else 1)
