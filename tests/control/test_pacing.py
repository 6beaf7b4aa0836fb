import pytest

from cardnight import bigtwo, draw
from cardnight.control import kept, pacing, reactions, situation
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.words.language import speaking
from tests.controlling import do, guest, offered, play, play_out, settle, simple_move, take, until
from tests.tables import refusal_of

BLINK = 0.01


def poker(control, *names, bots=()):
    controller = control(draw.Rules(), *["guest"] * len(names), *bots)
    pages = [guest(controller, name) for name in names]
    take(controller, "Ante up 10")
    return controller, *pages


def aid(controller, label, viewer):
    scene = until(controller, lambda scene: label in [a.label for a in scene.aids], viewer)
    do(controller, next(each for each in scene.aids if each.label == label).command, viewer)


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setattr(kept, "CLOCKS", (0, BLINK))
    return commands.SetCustoms("clock", BLINK)


def test_at_zero_the_clock_checks_and_after_two_the_player_sits_out(control, quick_clock):
    controller, ann, bo = poker(control, "Ann", "Bo", bots=["always-call"])
    do(controller, quick_clock)
    ended = until(controller, lambda scene: scene.board, ann)
    assert ("Ann checked." in ended.log, offered(ended)) == (True, ["I am back"])
    assert "Ann ran out of time." in [notice.text for notice in ended.notices]
    do(controller, commands.SetCustoms("clock", 0))
    take(controller, "I am back", bo)
    dealt = until(controller, lambda scene: scene.number == 2, ann)
    assert (dealt.hand.cards, dealt.seats[0].status.text) == ((), "Sitting out")
    assert dealt.seats[0].wallet == ended.seats[0].wallet


def test_in_big_two_a_bot_stands_in_after_two(control, quick_clock):
    controller = control(bigtwo.Rules(), "guest", "easy")
    page = guest(controller, "Ann")
    do(controller, quick_clock)
    take(controller, "Deal")
    assert until(controller, lambda scene: scene.board, page).seats[0].stood_in


def test_whoever_asks_for_the_next_round_at_this_machine_plays_it(control, quick_clock):
    controller = control(bigtwo.Rules(), "you", "easy")
    do(controller, quick_clock)
    while not (scene := controller.scene()).board:
        do(controller, commands.Shown(scene.moment))
    do(controller, commands.SetCustoms("clock", 0))
    assert controller.now.kept.stood_in
    take(controller, "Next round")
    assert until(controller, lambda scene: scene.own_turn).number == 2


def test_the_clock_starts_again_when_a_solo_table_comes_back_into_sight(control):
    controller = control(draw.Rules(), "you", "easy")
    take(controller, "Ante up 10")
    do(controller, commands.SetCustoms("clock", 120))
    do(controller, commands.Shown(None))
    began = controller.now.since
    do(controller, commands.Shown(controller.moment))
    assert controller.now.since > began


def test_undo_takes_back_a_move_chosen_in_advance_too(control):
    controller = control(draw.Rules(), "you", "always-call", pause=600)
    take(controller, "Ante up 10")
    play(controller, "check")
    aid(controller, "Check or fold", None)
    do(controller, commands.Undo())
    do(controller, commands.Pace(0))
    settle(controller)
    assert "Ann checked." not in controller.scene().log


def test_the_clock_does_not_run_while_nobody_is_connected(control, quick_clock):
    controller, ann, _bo = poker(control, "Ann", "Bo")
    controller.close_to_guests()
    do(controller, quick_clock)
    assert controller.scene().clock is None
    controller.admit("Ann", ann.token, True)
    until(controller, lambda scene: "Ann checked." in scene.log)


def test_a_paused_clock_does_not_run_out(control, quick_clock):
    controller, ann, bo = poker(control, "Ann", "Bo")
    do(controller, commands.Pause(True), bo)
    do(controller, quick_clock)
    settle(controller)
    assert (controller.scene(ann).own_turn, controller.scene(ann).clock.paused) == (True, True)
    aid(controller, "Resume", ann)
    until(controller, lambda scene: "Ann checked." in scene.log)


def test_with_no_clock_the_others_nudge_and_then_play_on(control, monkeypatch):
    controller, ann, bo = poker(control, "Ann", "Bo")
    do(controller, commands.PlayOn(controller.moment), bo)
    assert not controller.scene().seats[0].stood_in
    monkeypatch.setattr(pacing, "SECONDS_OF_PATIENCE", 0)
    settle(controller)
    aid(controller, "Nudge Ann", bo)
    assert [notice.text for notice in controller.scene(ann).notices] == ["Bo is waiting for you."]
    assert (controller.scene(bo).notices, controller.scene(ann).aids) == ((), ())
    aid(controller, "Play on without Ann", bo)
    until(controller, lambda scene: scene.own_turn, bo)


def test_a_stand_in_outlasts_a_restart(control, store):
    controller, _ann, bo = poker(control, "Ann", "Bo")
    do(controller, commands.Pace(600))
    do(controller, commands.StandIn(0, True))
    controller.close()
    again = control(table=store.resume())
    until(again, lambda scene: scene.own_turn, again.admit("tab", bo.token, True).result())


def test_check_or_fold_in_advance_is_played_once(control):
    controller, ann, bo = poker(control, "Ann", "Bo")
    unaware = controller.scene(ann)
    aid(controller, "Check or fold", bo)
    assert controller.scene(ann) == unaware
    play(controller, "check", ann)
    until(controller, lambda scene: "Bo checked." in scene.log)
    play(controller, "stand", ann)
    play(controller, "stand", bo)
    aid(controller, "Check or fold", bo)
    play(controller, "bet 20", ann)
    until(controller, lambda scene: "Bo folded." in scene.log)


def test_a_pass_in_advance(control):
    controller = control(bigtwo.Rules(), *["guest"] * 3)
    pages = [guest(controller, name) for name in ("Ann", "Bo", "Cy")]
    take(controller, "Deal")
    first = next(seat for seat, page in enumerate(pages) if controller.scene(page).own_turn)
    leader, second, third = (pages[(first + n) % 3] for n in range(3))
    play(controller, simple_move(controller.scene(leader)), leader)
    aid(controller, "Pass on my turn", third)
    play(controller, "pass", second)
    assert until(controller, lambda scene: scene.own_turn, leader).log[-1].endswith("the trick.")


def test_the_next_hand_deals_itself_but_not_to_an_empty_room(control, monkeypatch):
    monkeypatch.setattr(situation, "SECONDS_BETWEEN_ROUNDS", BLINK)
    controller, ann = poker(control, "Ann", bots=["always-call"])
    play_out(controller, ann)
    controller.see_out(ann)
    do(controller, commands.SetCustoms("auto_deal", True))
    assert controller.scene().clock is None
    controller.admit("Ann", ann.token, True).result()
    until(controller, lambda scene: scene.number == 2)


def test_a_leavers_chips_are_not_bet_and_a_newcomer_waits_for_the_deal(control):
    controller, ann, bo = poker(control, "Ann", "Bo", bots=["always-call"])
    do(controller, commands.Leave(), ann)
    di = guest(controller, "Di")
    assert controller.scene(di).prompt.text == "You sit down at the next deal"
    ended = play_out(controller, bo, choose=lambda s: "bet 20" if s.controls.wager else "stand")
    assert (ended.seats[0].name, ended.seats[0].wallet) == ("Ann", 990)
    assert not controller.scene(di).hand.cards
    take(controller, "Ante up 10", bo)
    seated = until(controller, lambda scene: scene.number == 2, di)
    assert (seated.seat, seated.seats[0].name, seated.seats[0].wallet) == (0, "Di", 990)


def test_reactions_are_rate_limited_and_can_be_muted(control, monkeypatch):
    monkeypatch.setattr(reactions, "SECONDS_SHOWN", 600)
    controller, ann, bo = poker(control, "Ann", "Bo")
    assert refusal_of(do, controller, commands.React("free text"), ann) is Reason.NOT_A_CHOICE
    do(controller, commands.React("wow"), ann)
    assert controller.scene(bo).seats[0].reaction == "Wow!"
    assert refusal_of(do, controller, commands.React("hmm"), ann) is Reason.REACTING_TOO_FAST
    do(controller, commands.Mute(True), bo)
    assert (controller.scene(bo).seats[0].reaction, controller.scene().seats[0].reaction) == (
        "",
        "Wow!",
    )


def test_made_up_names_are_in_the_readers_language(control):
    controller = control(draw.Rules(), "you", "guest", "guest")
    do(controller, commands.GiveToBot(1, "easy"))
    do(controller, commands.GiveToBot(2, "easy"))
    do(controller, commands.FreeSeat(2))
    with speaking("zh_TW"):
        names = [seat.name for seat in controller.scene().seats]
    assert [name.isascii() for name in names] == [True, False, False]
