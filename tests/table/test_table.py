import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason
from cardnight.table import Player, Replay, Table
from tests.tables import play_bot, play_round, refusal_of, table_of, view

both_games = pytest.mark.parametrize("rules", [bigtwo.Rules(target=1000), draw.Rules()])


def bots_move(table):
    while table.match.turn not in (0, None):
        play_bot(table)


def poker_for(*kinds, **setup):
    table = table_of(draw.Rules(), *kinds, **setup)
    table.deal()
    return table


def test_a_change_is_saved_before_it_can_be_seen():
    entries = []

    class Notebook:
        def save(self, match):
            entries.append((match.step, table.match.step))

        def close(self):
            entries.append("closed")

    table = table_of(draw.Rules(), "you", "you", journal=Notebook())
    table.deal()
    table.play(0, "check")
    table.close()
    assert entries == [(1, 0), (2, 1), "closed"]
    assert refusal_of(table.play, 1, "check") is Reason.TABLE_CLOSED


def test_a_move_or_a_deal_out_of_turn_is_refused():
    table = poker_for("you", "you")
    assert refusal_of(table.play, 1, "check") is Reason.NOT_YOUR_TURN
    assert refusal_of(table.deal) is Reason.ROUND_NOT_OVER


@both_games
def test_undo_goes_back_to_the_last_decision_and_makes_the_round_practice(rules):
    table = table_of(rules, "you", "greedy" if isinstance(rules, bigtwo.Rules) else "always-call")
    table.deal()
    bots_move(table)
    before = view(table, 0)
    assert refusal_of(table.undo) is Reason.NOTHING_TO_UNDO
    table.play(0, before.round.moves[0])
    bots_move(table)
    table.undo()
    assert view(table, 0).round == before.round
    assert (before.practice, view(table).practice) == (False, True)
    play_round(table)
    assert not table.match.can_undo(0)
    table.deal()
    assert not view(table).practice


def test_a_practice_hand_moves_no_chips():
    table = poker_for("you", "normal")
    table.play(0, "bet 500")
    table.undo()
    play_round(table)
    assert any(view(table).round.payoffs)
    assert table.match.scores == (1000, 1000)


@pytest.mark.parametrize("other", ["you", "guest"])
def test_there_is_no_undo_against_people(other):
    table = poker_for("you", other, "normal")
    table.play(0, "check")
    assert refusal_of(table.undo) is Reason.NOTHING_TO_UNDO


def test_a_guests_seat_changes_hands_with_its_cards_but_a_local_one_never():
    table = poker_for("guest", "you")
    hand = view(table, 0).round.hand
    table.reseat(0, Player("Owl", 2, "normal"))
    assert (table.setup.players[0].is_bot, view(table, 0).round.hand) == (True, hand)
    assert refusal_of(table.reseat, 1, Player("Cat", 3, "guest")) is Reason.SEAT_IS_KEPT


@both_games
def test_a_replay_shows_each_position_as_the_seat_saw_it(rules):
    table = table_of(rules, "you", "you", "you")
    play_round(table)
    table.deal()
    seen = [view(table, 0)]
    while (seat := table.match.turn) is not None:
        table.play(seat, view(table, seat).round.moves[0])
        seen.append(view(table, 0))
    table.deal()
    replay = Replay(table.match, 1)
    shown = [replay.view(position, 0) for position in range(len(replay.moves) + 1)]
    assert [(v.round, v.scores) for v in shown] == [(v.round, v.scores) for v in seen]
    assert refusal_of(Replay, table.match, 2) is Reason.ROUND_NOT_OVER


@both_games
def test_play_from_here_is_one_practice_round_from_that_position(rules):
    table = table_of(rules, "you", "you", "normal")
    play_round(table)
    play_round(table)
    replay = Replay(table.match, 1)
    practice = Table(replay.play_from(2, seat=2))
    assert (view(practice, 2).round, view(practice).practice) == (replay.view(2, 2).round, True)
    assert practice.setup.local_seats == (2,)
    play_round(practice)
    assert practice.match.over
