"""What keeps a table moving: the clock, nudges, moves in advance and dealing by itself."""

import pytest

from cardnight import bigtwo, draw
from cardnight.live import absence, state
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.words.language import speaking
from tests.live.rooms import NEVER, play_out
from tests.tables import refusal_of

BLINK = 0.01
CHECKED_FOR_ANN = "Ann checked. (automatic)"


@pytest.fixture
def poker(copy, seat):
    def poker(*names, bots=()):
        host = seat(draw.Rules(), *["guest"] * len(names), *bots)
        phones = [copy.phone(name) for name in names]
        host.take("Ante up 10")
        return host, *phones

    return poker


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setattr("cardnight.store.clubs.CLOCKS", (0, BLINK))
    return commands.SetOption("clock", BLINK)


def aid(screen, label):
    screen.until(lambda scene: label in [each.label for each in scene.aids])
    screen.take(label)


def test_at_zero_the_clock_checks_and_after_two_the_player_sits_out(poker, quick_clock):
    host, ann, bo = poker("Ann", "Bo", bots=["always-call"])
    host.do(quick_clock)
    ended = ann.until(lambda scene: scene.board)
    assert (CHECKED_FOR_ANN in ended.log, ann.offered()) == (True, ["I am back"])
    assert "Ann ran out of time." in [notice.text for notice in ended.notices]
    host.do(commands.SetOption("clock", 0))
    bo.take("I am back")
    dealt = ann.until(lambda scene: scene.number == 2)
    assert (dealt.hand.cards, dealt.seats[0].status.text) == ((), "Sitting out")
    assert dealt.seats[0].wallet == ended.seats[0].wallet


def test_in_big_two_a_bot_stands_in_after_two(copy, seat, quick_clock):
    host, ann = seat(bigtwo.Rules(), "guest", "easy"), copy.phone("Ann")
    host.do(quick_clock)
    host.take("Deal")
    assert ann.until(lambda scene: scene.board).seats[0].stood_in


def test_whoever_asks_for_the_next_round_at_the_hosts_screen_plays_it(seat, quick_clock):
    host = seat(bigtwo.Rules(), "you", "easy")
    host.do(quick_clock)
    while not (scene := host.scene()).board:
        host.do(commands.Shown(scene.moment))
    host.do(commands.SetOption("clock", 0))
    assert host.now.seats[0].stood_in
    host.take("Next round")
    assert host.until(lambda scene: scene.own_turn).number == 2


def test_the_clock_starts_again_when_a_solo_table_comes_back_into_sight(seat):
    host = seat(draw.Rules(), "you", "easy")
    host.take("Ante up 10")
    host.do(commands.SetOption("clock", 120))
    host.do(commands.Shown(None))
    began = host.now.since
    host.do(commands.Shown(host.now.moment))
    assert host.now.since > began


def test_undo_takes_back_a_move_chosen_in_advance_too(seat):
    host = seat(draw.Rules(), "you", "always-call", speed=NEVER)
    host.take("Ante up 10")
    host.play("check")
    aid(host, "Check or fold")
    host.do(commands.Undo())
    host.set(speed="instant").settle()
    assert "Ann checked." not in host.scene().log


def test_the_clock_does_not_run_while_nobody_is_connected(poker, quick_clock):
    host, ann, bo = poker("Ann", "Bo")
    for phone in (ann, bo):
        phone.change(connected=False)
    host.do(quick_clock)
    assert host.scene().clock is None
    ann.change(connected=True).until(lambda scene: CHECKED_FOR_ANN in scene.log)


def test_a_paused_clock_does_not_run_out(poker, quick_clock):
    host, ann, bo = poker("Ann", "Bo")
    bo.do(commands.Pause(True))
    host.do(quick_clock)
    host.settle()
    assert (ann.scene().own_turn, ann.scene().clock.paused) == (True, True)
    aid(ann, "Resume")
    host.until(lambda scene: CHECKED_FOR_ANN in scene.log)


def test_with_no_clock_the_others_nudge_and_then_play_on(poker, monkeypatch):
    host, ann, bo = poker("Ann", "Bo")
    bo.do(commands.PlayOn(host.now.moment))
    assert not host.scene().seats[0].stood_in
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 0)
    host.settle()
    aid(bo, "Nudge Ann")
    assert [notice.text for notice in ann.scene().notices] == ["Bo is waiting for you."]
    assert (bo.scene().notices, ann.scene().aids) == ((), ())
    aid(bo, "Play on without Ann")
    bo.until(lambda scene: scene.own_turn)


def test_a_table_calls_only_those_whom_it_waits_for(poker):
    host, ann, bo = poker("Ann", "Bo")

    def calls():
        return [each.call() for each in (host, ann, bo)]

    assert calls() == [None, "Your turn at the table", None]
    play_out(host, ann, bo)
    assert calls() == [None, None, None]
    ann.take("Ante up 10")
    assert calls() == [None, None, "Play the next hand?"]


def test_a_stand_in_outlasts_a_restart(poker, launch):
    host, ann, bo = poker("Ann", "Bo")
    host.set(speed=NEVER)
    ann.take("Let a bot play for me")
    again = launch()
    again.room.resume(None, again.host.viewer)
    again.phone(token=bo.viewer.token).until(lambda scene: scene.own_turn)


def test_check_or_fold_in_advance_is_played_once(poker):
    host, ann, bo = poker("Ann", "Bo")
    unaware = ann.scene()
    aid(bo, "Check or fold")
    assert ann.scene() == unaware
    ann.play("check")
    host.until(lambda scene: "Bo checked." in scene.log)
    ann.play("stand")
    bo.play("stand")
    aid(bo, "Check or fold")
    ann.play("bet 20")
    host.until(lambda scene: "Bo folded." in scene.log)


def test_a_pass_in_advance(copy, seat):
    host = seat(bigtwo.Rules(), *["guest"] * 3)
    phones = [copy.phone(name) for name in ("Ann", "Bo", "Cy")]
    host.take("Deal")
    leader, second, third = (phones[(host.now.match.turn + n) % 3] for n in range(3))
    leader.play()
    aid(third, "Pass on my turn")
    second.play("pass")
    assert leader.until(lambda scene: scene.own_turn).log[-1].endswith("the trick.")


def test_the_next_hand_deals_itself_but_not_to_an_empty_room(poker, monkeypatch):
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", BLINK)
    host, ann = poker("Ann", bots=["always-call"])
    play_out(host, ann)
    ann.change(connected=False)
    host.do(commands.SetOption("auto_deal", True))
    assert host.scene().clock is None
    ann.change(connected=True).until(lambda scene: scene.number == 2)


def test_reactions_are_rate_limited_and_can_be_hidden(poker, monkeypatch):
    monkeypatch.setattr("cardnight.live.commands.SECONDS_OF_A_REACTION", 600)
    host, ann, bo = poker("Ann", "Bo")
    assert refusal_of(ann.do, commands.React("free text")) is Reason.NOT_A_CHOICE
    ann.do(commands.React("wow"))
    assert bo.scene().seats[0].reaction == "Wow!"
    assert refusal_of(ann.do, commands.React("hmm")) is Reason.REACTING_TOO_FAST
    bo.set(show_reactions=False)
    assert [each.scene().seats[0].reaction for each in (bo, host)] == ["", "Wow!"]


def test_made_up_names_are_in_the_readers_language(seat):
    host = seat(draw.Rules(), "you", "guest", "guest")
    host.do(commands.GiveToBot(1, "easy"))
    host.do(commands.GiveToBot(2, "easy"))
    host.do(commands.FreeSeat(2))
    with speaking("zh_TW"):
        names = [seat.name for seat in host.scene().seats]
    assert [name.isascii() for name in names] == [True, False, False]
