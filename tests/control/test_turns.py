import sqlite3
import threading
from contextlib import closing

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.control import bots, chores
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.table import Table
from cardnight.words.language import speaking
from tests.controlling import (
    PATIENCE,
    do,
    guest,
    offered,
    play,
    play_out,
    settle,
    simple_move,
    take,
    until,
)
from tests.tables import match_of, refusal_of


def with_bot(monkeypatch, level, bot):
    made = bots._made
    monkeypatch.setattr(
        bots, "_made", lambda m, s, name: bot if name == level else made(m, s, name)
    )


def reveal(controller):
    do(controller, controller.scene().curtain.offer.command)
    return controller.scene()


class Broken:
    def choose(self, view):
        raise RuntimeError(view.hand)


class Cheat:
    def choose(self, view):
        return "bet 1000000"


@pytest.mark.parametrize(("bot", "error"), [(Broken(), "RuntimeError"), (Cheat(), "IllegalMove")])
def test_a_bot_that_fails_is_told_of_and_a_simpler_one_moves(control, monkeypatch, bot, error):
    with_bot(monkeypatch, "hard", bot)
    controller = control(draw.Rules(), "hard", "you")
    take(controller, "Ante up 10")
    (notice,) = play_out(controller).notices
    assert (
        notice.text == f"The computer player for Ann failed ({error}), so a simpler one plays on."
    )
    with speaking("zh_TW"):
        assert "電腦玩家出錯" in controller.scene().notices[0].text


def test_a_listener_that_fails_is_told_of_and_play_goes_on(control):
    controller = control(draw.Rules(), "normal", "you")
    take(controller, "Ante up 10")
    controller.subscribe(lambda: 1 / 0)
    play_out(controller)
    (notice,) = controller.scene().notices
    assert "ZeroDivisionError" in notice.text


def test_a_bot_learns_how_a_hand_ended_before_it_next_thinks(control, monkeypatch):
    calls = []

    class Pupil:
        def choose(self, view):
            calls.append("choose")
            return view.moves[0]

        def observe(self, view):
            calls.append((view.seat, view.turn))

    with_bot(monkeypatch, "normal", Pupil())
    controller = control(draw.Rules(), "normal", "you")
    take(controller, "Ante up 10")
    play_out(controller, choose=lambda scene: "bet 20")
    take(controller, "Ante up 10")
    play_out(controller, choose=lambda scene: "bet 20")
    assert calls[:4] == ["choose", "choose", (0, None), "choose"]


def test_commands_are_taken_while_a_bot_thinks_and_an_undo_drops_its_move(control, monkeypatch):
    thinking, may_move = threading.Event(), threading.Event()

    class Slow:
        def choose(self, view):
            thinking.set()
            assert may_move.wait(PATIENCE)
            return "bet 20" if not view.to_call else "fold"

    with_bot(monkeypatch, "normal", Slow())
    controller = control(draw.Rules(), "you", "normal")
    take(controller, "Ante up 10")
    play(controller, "check")
    assert thinking.wait(PATIENCE)
    do(controller, commands.Undo())
    play(controller, "bet 30")
    may_move.set()
    assert "Bo folded." in until(controller, lambda scene: scene.board).log


def test_no_bot_moves_before_its_pause_is_over(control):
    controller = control(draw.Rules(), "normal", "you", pause=600)
    take(controller, "Ante up 10")
    settle(controller)
    assert not controller.scene().own_turn
    do(controller, commands.Pace(0))
    until(controller, lambda scene: scene.own_turn)


def stuck(*kinds):
    """Seat 1 has no answer to the first play."""
    for seed in range(999):
        match = match_of(bigtwo.Rules(), *kinds, seed=seed).dealt()
        match = match.played(match.state.view(match.turn).moves[-1])
        if match.turn == 1 and match.forced_pass:
            break
    return Table(match)


def test_the_pass_is_made_for_this_machine_only_once_it_has_shown_the_turn(control):
    controller = control(table=stuck("easy", "you", "easy"))
    do(controller, commands.AutoPass(True))
    settle(controller)
    scene = controller.scene()
    assert scene.prompt.text == "Your turn: Nothing in your hand beats it"
    do(controller, commands.Shown(scene.moment))
    until(controller, lambda scene: "Bo passed." in scene.log)


def test_a_guests_pass_is_made_too_but_never_at_once(control, monkeypatch):
    hesitations = []
    monkeypatch.setattr(chores.random, "uniform", lambda *span: hesitations.append(span) or 0)
    controller = control(table=stuck("easy", "guest", "you"))
    do(controller, commands.AutoPass(True), guest(controller, "Bo"))
    until(controller, lambda scene: "Bo passed." in scene.log)
    assert hesitations[0] == (1.5, 4.0)


def test_at_a_shared_screen_a_hand_shows_only_when_asked_and_can_be_hidden_again(control):
    controller = control(bigtwo.Rules(), "you", "you", "you")
    do(controller, commands.SetCustoms("coach", True))
    curtained = controller.scene()
    assert not any(seat.cards for seat in curtained.seats)
    do(controller, controller.scene().curtain.offer.command)
    do(controller, commands.Advise(True))
    do(controller, controller.scene().conceal.command)
    assert controller.scene() == curtained
    play(controller, simple_move(reveal(controller)))
    do(controller, curtained.curtain.offer.command)
    following = controller.scene()
    assert (following.hand.cards, following.coaching) == ((), None)
    assert not reveal(controller).coaching.wanted


def test_new_cards_stay_until_they_are_put_down_and_the_last_person_in_needs_no_curtain(control):
    match = match_of(draw.Rules(), "you", "you", "you", "always-call").dealt()
    for move in ("check",) * 4:
        match = match.played(move)
    controller = control(table=Table(match))
    before = reveal(controller)
    play(controller, before.controls.picking.move(before.hand.cards[:2]))
    assert (offered(controller.scene()), controller.scene().seat) == (["Hide my cards"], 0)
    take(controller, "Hide my cards")
    for move in ("stand", "stand", "bet 20", "fold", "fold"):
        until(controller, lambda scene: scene.curtain)
        reveal(controller)
        play(controller, move)
    assert until(controller, lambda scene: scene.board).seat is None
    alone = replace(match, state=draw.deal([100] * 4, 3).play("bet 20").play("fold").play("fold"))
    controller = control(table=Table(alone.advanced(alone.state.play("raise 40"))))
    reveal(controller)
    play(controller, "call")
    assert controller.scene().seat == 0


def test_the_coach_is_for_everybody_or_nobody_and_speaks_only_to_the_seat_on_turn(control):
    controller = control(draw.Rules(), "guest", "you")
    page = guest(controller, "Ann")
    take(controller, "Ante up 10")
    assert controller.scene().coaching is controller.scene(page).coaching is None
    assert refusal_of(do, controller, commands.Advise(True)) is Reason.NO_COACH
    do(controller, commands.SetCustoms("coach", True))
    do(controller, commands.Advise(True), page)
    assert until(controller, lambda scene: not scene.coaching.thinking, page).coaching.advice
    assert not controller.scene().coaching.advice
    play(controller, "bet 20", page)
    unasked = until(controller, lambda scene: not scene.coaching.thinking).coaching
    assert (unasked.note.figures[0].value, unasked.advice) == ("33%", ())
    do(controller, commands.Advise(True))
    advice = until(controller, lambda scene: not scene.coaching.thinking).coaching.advice
    assert advice
    assert all(controller.preview(each.move).label for each in advice)
    assert not controller.scene(page).coaching.advice


def test_play_goes_on_under_a_lock_and_is_saved_when_it_lifts(control, store, home, monkeypatch):
    monkeypatch.setattr(chores, "_SECONDS_BETWEEN_SAVES", 0.01)
    controller = control(draw.Rules(), "guest", "normal")
    page = guest(controller, "Ann")
    with closing(sqlite3.connect(home / "cardnight.db")) as browser:
        browser.execute("BEGIN IMMEDIATE")
        take(controller, "I am ready", page)
        until(controller, lambda scene: scene.number)
        play_out(controller, page)
        assert store.history() == []
    while not store.history():
        settle(controller)
    assert store.summary(controller.id).rounds == 1


def test_at_a_shared_screen_the_automatic_pass_waits_for_the_curtain(control, monkeypatch):
    monkeypatch.setattr(chores, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    controller = control(table=stuck("you", "you", "you"))
    do(controller, commands.AutoPass(True))
    do(controller, commands.Shown(controller.moment))
    settle(controller)
    assert "Bo passed." not in controller.scene().log
    do(controller, controller.scene().curtain.offer.command)
    until(controller, lambda scene: "Bo passed." in scene.log)
