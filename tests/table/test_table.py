import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason
from cardnight.table import Player, Replay
from tests.tables import Table, play_bot, play_round, refusal_of, table_of, view

both_games = pytest.mark.parametrize("rules", [bigtwo.Rules(target=1000), draw.Rules()])


def bots_move(table):
    while table.match.turn not in (0, None):
        play_bot(table)


def poker_for(*kinds, **setup):
    table = table_of(draw.Rules(), *kinds, **setup)
    table.deal()
    return table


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
def test_nobody_is_alone_with_bots_while_another_person_plays(other):
    assert poker_for("you", other, "normal").setup.lone_person is None


def test_a_guests_seat_changes_hands_with_its_cards():
    table = poker_for("guest", "you")
    hand = view(table, 0).round.hand
    table.reseat(0, Player("Owl", 2, "normal"))
    assert (table.setup.players[0].is_bot, view(table, 0).round.hand) == (True, hand)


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
    practice = Table(replay.play_from(2, seat=2, person=7))
    assert [player.person for player in practice.setup.players] == [None, None, 7]
    assert (view(practice, 2).round, view(practice).practice) == (replay.view(2, 2).round, True)
    assert practice.setup.local_seats == (2,)
    play_round(practice)
    assert practice.match.over
