from datetime import UTC, datetime
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.games.draw import DRAW
from cardnight.store import notation
from cardnight.table import Player, Replay
from cardnight.table.ledger import RoundResult, payments, results_of, standings
from tests.tables import Table, play_round, setup_for, table_of


def hand(table, *moves, absent=()):
    table.deal(frozenset(absent))
    for move in moves:
        table.play(table.match.turn, move)


def rounds_of(*matches):
    return [
        RoundResult(match.setup.game, 1, index, 1, datetime.now(UTC), results_of(match, index))
        for match in matches
        for index in range(match.finished_rounds)
    ]


def first_seat_takes_the_antes(*players):
    table = Table(DRAW.new_match(setup_for(draw.Rules(), players)))
    hand(table, "bet 20", *["fold"] * (len(players) - 1))
    return table.match


def test_people_go_by_id_and_no_two_labels_look_alike():
    mei, other_mei = Player("Mei", 1, "guest", 1), Player("M\u200bei", 2, "guest", 2)
    bank, fox = Player("the bank", 3, "guest", 3), Player("Fox", 0, "easy")
    tables = [
        (mei, other_mei),
        (bank, fox),
        (Player("May", 1, "you", 1), Player("Fox", 4, "you", 4)),
    ]
    found = standings(rounds_of(*(first_seat_takes_the_antes(*each) for each in tables[:2])))[
        "draw"
    ]
    assert {total.label: total.payoff for total in found.totals} == {
        "Mei": 10,
        "M\u200bei (2)": -10,
        "the bank (2)": 10,
        "Fox": -10,
    }
    assert len(found.payments) == 2
    assert {payment.payer for payment in found.payments} == {"The bank", "M\u200bei (2)"}
    found = standings(rounds_of(*(first_seat_takes_the_antes(*each) for each in tables)))["draw"]
    totals = {total.label: total.payoff for total in found.totals}
    assert (totals["May"], totals["Fox"], totals["Fox (2)"]) == (20, -10, -10)


def test_points_are_settled_as_chips_are():
    table = table_of(bigtwo.Rules(), "you", "you")
    play_round(table)
    found = standings(rounds_of(table.match))["bigtwo"]
    winner, loser = found.totals
    assert found.payments == ((loser.label, winner.label, winner.payoff),)


def test_results_belong_to_people_and_a_newcomer_brings_their_own_chips():
    table = table_of(draw.Rules(), "guest", "guest", "guest")
    hand(table, "bet 100", "raise 300", "fold", "fold")
    hand(table, "bet 20", "fold", absent=[0])
    table.reseat(0, Player("Di", 3, "guest"))
    assert (table.match.scores[0], table.match.standings[0]) == (1000, 0)
    hand(table, "bet 20", "fold", "fold")
    match = table.match
    found = {t.label: (t.payoff, t.rounds) for t in standings(rounds_of(match))["draw"].totals}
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
    assert results_of(table.match, 0) == ()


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
