import threading

import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason
from cardnight.table import Autoplay, Game, Player, Table
from tests.tables import play_round, refusal_of, table_of

both_games = pytest.mark.parametrize("rules", [bigtwo.Rules(target=1000), draw.Rules()])


class Notebook:
    id = None

    def __init__(self):
        self.entries = []

    def save(self, match):
        self.entries.append(f"saved {match.step}")

    def close(self):
        self.entries.append("closed")


def bots_move(table):
    while table.bot_to_act:
        table.play_bot()


def poker_for(*kinds, **setup):
    table = table_of(draw.Rules(), *kinds, **setup)
    table.deal()
    return table


def test_a_change_is_saved_before_anybody_is_told():
    notebook = Notebook()
    table = table_of(draw.Rules(), "you", "you", journal=notebook)
    unsubscribe = table.subscribe(lambda: notebook.entries.append("told"))
    table.deal()
    unsubscribe()
    table.play(0, "check")
    table.close()
    assert notebook.entries == ["saved 1", "told", "saved 2", "closed"]
    assert refusal_of(table.play, 1, "check") is Reason.TABLE_CLOSED


def test_a_move_out_of_turn_or_sent_twice_is_refused():
    table = poker_for("you", "you")
    step = table.view(0).step
    assert refusal_of(table.play, 1, "check") is Reason.NOT_YOUR_TURN
    table.play(0, "bet 20", step)
    table.play(1, "raise 40")
    assert refusal_of(table.play, 0, "call", step) is Reason.STALE_MOVE
    assert refusal_of(table.deal) is Reason.ROUND_NOT_OVER


@both_games
def test_undo_goes_back_to_the_last_decision_and_makes_the_round_practice(rules):
    table = table_of(rules, "you", "greedy" if isinstance(rules, bigtwo.Rules) else "normal")
    table.deal()
    bots_move(table)
    before = table.view(0)
    assert refusal_of(table.undo) is Reason.NOTHING_TO_UNDO
    table.play(0, before.round.moves[0])
    bots_move(table)
    table.undo()
    assert table.view(0).round == before.round
    assert (before.practice, table.view(0).practice) == (False, True)
    play_round(table)
    assert not table.view(0).can_undo
    table.deal()
    assert not table.view(0).practice


def test_a_practice_hand_moves_no_chips():
    table = poker_for("you", "normal")
    table.play(0, "bet 500")
    table.undo()
    play_round(table)
    assert any(table.view(0).round.payoffs)
    assert table.view(0).scores == (1000, 1000)


@pytest.mark.parametrize("other", ["you", "guest"])
def test_there_is_no_undo_against_people(other):
    table = poker_for("you", other, "normal")
    table.play(0, "check")
    assert not table.view(0).can_undo
    assert refusal_of(table.undo) is Reason.NOTHING_TO_UNDO


def test_a_bot_drops_a_move_that_an_undo_overtook():
    table = poker_for("you", "normal")
    before = table.view(0).round
    table.play(0, "check")
    table.play_bot(wait=table.undo)
    assert table.view(0).round == before


def test_a_bot_stands_in_only_while_it_is_wanted():
    table = poker_for("guest", "you")
    table.stand_in(0, True)
    table.play_bot(wait=lambda: table.stand_in(0, False))
    assert table.view(None).turn == 0
    table.stand_in(0, True)
    table.play_bot()
    assert (table.view(None).turn, table.view(None).stood_in) == (1, (0,))


def test_a_guests_seat_changes_hands_with_its_cards_but_a_local_one_never():
    table = poker_for("guest", "you")
    hand = table.view(0).round.hand
    table.reseat(0, Player("Owl", 2, "normal"))
    assert (table.bot_to_act, table.view(0).round.hand) == (True, hand)
    assert refusal_of(table.reseat, 1, Player("Cat", 3, "guest")) is Reason.SEAT_IS_KEPT


@both_games
def test_autoplay_takes_the_bots_turns_on_its_own_thread(rules):
    table = table_of(rules, "normal", "normal", "normal")
    table.deal()
    finished, threads = threading.Event(), set()

    def changed():
        threads.add(threading.current_thread())
        if table.view(None).turn is None:
            finished.set()

    table.subscribe(changed)
    autoplay = Autoplay(table, pause=0)
    assert finished.wait(60)
    autoplay.stop()
    assert threading.current_thread() not in threads


@both_games
def test_a_replay_shows_each_position_as_the_seat_saw_it(rules):
    table = table_of(rules, "you", "normal", "normal")
    play_round(table)
    seen = []
    table.subscribe(lambda: seen.append(table.view(0)))
    play_round(table)
    table.deal()
    replay = table.replay(1)
    shown = [replay.view(position, 0) for position in range(len(replay.moves) + 1)]
    assert [(v.round, v.scores) for v in shown] == [(v.round, v.scores) for v in seen[:-1]]
    assert refusal_of(table.replay, 2) is Reason.ROUND_NOT_OVER


@both_games
def test_play_from_here_is_one_practice_round_from_that_position(rules):
    table = table_of(rules, "you", "you", "normal")
    play_round(table)
    play_round(table)
    replay = table.replay(1)
    practice = Table(replay.play_from(2, seat=2))
    view = practice.view(2)
    assert (view.round, view.practice) == (replay.view(2, 2).round, True)
    assert practice.setup.local_seats == (2,)
    play_round(practice)
    assert practice.view(2).over


def test_a_bot_learns_how_a_hand_ended_before_it_next_thinks(monkeypatch):
    calls = []

    class Pupil:
        def choose(self, view):
            calls.append("choose")
            return view.moves[0]

        def observe(self, view):
            calls.append((view.seat, view.turn))

    monkeypatch.setattr(Game, "bot", lambda *arguments: Pupil())
    table = poker_for("normal", "you")
    table.play_bot()
    table.play(1, "bet 20")
    table.play_bot()
    table.deal()
    table.play(1, "check")
    assert calls == ["choose", "choose"]
    table.play_bot()
    assert calls[2:] == [(0, None), "choose"]
