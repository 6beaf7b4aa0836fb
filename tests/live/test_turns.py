"""Turns at a table: automatic passes, the shared screen's curtain, and the coach."""

from cardnight import bigtwo, draw
from cardnight.live import coaching, timers
from cardnight.refusal import Reason
from cardnight.scene import commands
from tests.live.rooms import for_friends
from tests.tables import match_of, refusal_of


def reveal(host):
    host.do(host.scene().curtain.offer.command)
    return host.scene()


def stuck(resume, *kinds):
    """Seat 1 has no answer to the first play."""
    for seed in range(1, 999):
        match = match_of(bigtwo.Rules(), *kinds, seed=seed).dealt()
        move = match.state.view(match.turn).moves[-1]
        if match.played(move).turn == 1 and match.played(move).forced_pass:
            break
    return resume(bigtwo.Rules(), kinds, [move], seed)


def coached(screen):
    return screen.until(lambda scene: not scene.coaching.thinking).coaching


def test_the_pass_is_made_for_the_hosts_screen_only_once_it_has_shown_the_turn(resume):
    host = stuck(resume, "easy", "you", "easy").set(auto_pass=True)
    host.settle()
    scene = host.scene()
    assert scene.prompt.text == "Your turn: Nothing in your hand beats it"
    host.do(commands.Shown(scene.moment))
    host.until(lambda scene: "Bo passed." in scene.log)


def test_a_guests_pass_is_made_too_but_never_at_once(copy, resume, monkeypatch):
    hesitations = []
    monkeypatch.setattr(timers.random, "uniform", lambda *span: hesitations.append(span) or 0)
    stuck(resume, "easy", "guest", "you")
    copy.phone("Bo").set(auto_pass=True).until(lambda scene: "Bo passed." in scene.log)
    assert hesitations[0] == (1.5, 4.0)


def test_at_a_shared_screen_the_automatic_pass_waits_for_the_curtain(resume, monkeypatch):
    monkeypatch.setattr(timers, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    host = stuck(resume, "you", "you", "you").set(auto_pass=True)
    host.do(commands.Shown(host.now.moment))
    host.settle()
    assert "Bo passed." not in host.scene().log
    reveal(host)
    host.until(lambda scene: "Bo passed." in scene.log)


def test_at_a_shared_screen_a_hand_shows_only_when_asked_and_can_be_hidden_again(seat):
    host = seat(bigtwo.Rules(), "you", "you", "you")
    host.do(commands.SetOption("coach", True))
    curtained = host.scene()
    assert not any(seat.cards for seat in curtained.seats)
    reveal(host)
    host.do(commands.Advise(True))
    host.do(commands.Advise(False))
    host.do(host.scene().conceal.command)
    assert host.scene() == curtained
    reveal(host)
    host.play()
    host.do(curtained.curtain.offer.command)
    following = host.scene()
    assert (following.hand.cards, following.coaching) == ((), None)


def test_new_cards_stay_until_they_are_put_down(resume):
    host = resume(draw.Rules(), ["you", "you", "you", "always-call"], ["check"] * 4)
    before = reveal(host)
    host.play(before.controls.picking.move(before.hand.cards[:2]))
    assert (host.offered(), host.scene().seat) == (["Hide my cards"], 0)
    host.take("Hide my cards")
    for move in ("stand", "stand", "bet 20", "fold", "fold"):
        host.until(lambda scene: scene.curtain)
        reveal(host)
        host.play(move)
    assert host.until(lambda scene: scene.board).seat is None


def test_the_last_person_in_a_hand_needs_no_curtain(resume):
    moves = ["bet 20", "fold", "fold", "raise 40"]
    host = resume(draw.Rules(), ["you", "you", "you", "always-call"], moves)
    reveal(host)
    host.play("call")
    assert host.scene().seat == 0


def test_the_coach_is_for_everybody_or_nobody_and_speaks_only_to_the_seat_on_turn(copy, seat):
    host, ann = seat(draw.Rules(), "guest", "you"), copy.phone("Ann")
    host.take("Ante up 10")
    assert host.scene().coaching is ann.scene().coaching is None
    assert refusal_of(host.do, commands.Advise(True)) is Reason.NO_COACH
    host.do(commands.SetOption("coach", True))
    ann.do(commands.Advise(True))
    assert coached(ann).advice
    assert (host.scene().coaching.advice, host.scene().coaching.wanted) == ((), False)
    ann.play("bet 20")
    unasked = coached(host)
    assert (unasked.note.figures[0].value, unasked.advice) == ("33%", ())
    host.do(commands.Advise(True))
    advice = coached(host).advice
    assert advice
    assert all(host.table.preview(host.viewer, each.move).label for each in advice)
    assert not ann.scene().coaching.advice


def test_the_coach_speaks_the_language_of_each_of_a_persons_screens(club):
    ann = club.phone("Ann")
    ann.start(for_friends(ann, draw.Rules(), "always-call"))
    chinese = club.phone(token=ann.viewer.token, language="zh_TW")
    ann.do(commands.Advise(True))
    assert [coached(each).advice[0].label.isascii() for each in (ann, chinese)] == [True, False]


def test_past_a_guests_limit_the_coach_says_so_and_play_goes_on(club, monkeypatch):
    monkeypatch.setattr(coaching, "ADVICE_A_MINUTE", 1)
    ann, bo = club.phone("Ann"), club.phone("Bo")
    for each in (ann, bo):
        each.start(for_friends(each, draw.Rules(), "always-call")).do(commands.Advise(True))
        assert coached(each).advice
    ann.play("check")
    ann.until(lambda scene: scene.own_turn)
    assert (coached(ann).advice, "times a minute" in coached(ann).excuse) == ((), True)
    ann.play("stand")
