"""A tournament at a live table: its leavers, its results and its clock. And showing a hand."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from cardnight import draw
from cardnight.live import offers_about, stakes_clock
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.table import ledger
from tests.live.rooms import for_friends, play_out, simple_move
from tests.tables import refusal_of

RULES = draw.PRESETS["tournament"]
BY_CLOCK = replace(RULES, stakes_double_every=0, stakes_double_minutes=10)


@pytest.fixture
def clock(monkeypatch):
    """It runs ahead of the room's own, so that no timer of its comes due."""
    clock = SimpleNamespace(seconds=stakes_clock.time.monotonic() + 1000)
    monkeypatch.setattr(stakes_clock, "time", SimpleNamespace(monotonic=lambda: clock.seconds))
    return clock


def three_friends(club, rules, **more):
    ann, *others = phones = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    club.host.set(speed="instant")
    ann.start(for_friends(ann, rules, "guest", "guest", **more))
    for phone in others:
        phone.sit(ann.table.id)
    deal(*phones)
    return phones


def deal(*phones):
    before = phones[0].now
    for phone in phones:
        phone.do(commands.Ready(before.moment))
    phones[0].until(lambda scene: scene.deal != before.deal)


def folding(scene):
    may_fold = any(button.move == "fold" for button in scene.controls.buttons)
    return "fold" if may_fold else simple_move(scene)


def test_a_leaver_is_blinded_away_until_they_return_and_nobody_else_enters(club):
    ann, bo, cy = three_friends(club, RULES)
    table = ann.table.id
    play_out(ann, bo, cy)
    had = ann.now.match.scores[2]
    assert "Your seat is kept" in cy.offer("Leave table").detail
    cy.leave()
    di = club.phone("Di").go(table)
    assert (di.offered(), offers_about(2, ann.viewer, ann.now)) == ([], ())
    for screen, command in (
        (di, commands.Sit()),
        (ann, commands.GiveToBot(2, "normal")),
        (ann, commands.FreeSeat(1)),
    ):
        assert refusal_of(screen.do, command) is Reason.TOURNAMENT_UNDER_WAY
    for _hand in range(3):
        deal(ann, bo)
        play_out(ann, bo, choose=raising)
    assert ann.now.match.scores[2] == had - 30
    assert ann.scene().seats[2].kind == "Away"
    cy.go(table).take("Take a seat")
    assert (cy.scene().seat, cy.scene().seats[2].wallet) == (2, had - 30)


def raising(scene):
    is_unraised = scene.controls.wager and max(seat.bet for seat in scene.seats) == 20
    return "raise 40" if is_unraised else simple_move(scene)


@pytest.mark.parametrize("hands", [1, None], ids=["by its last move", "early"])
def test_the_standings_and_the_history_have_each_prize_less_its_buy_in(club, hands):
    ann, bo, cy = three_friends(club, RULES, rounds=hands)
    table, match = ann.table.id, ann.table.match_id
    play_out(ann, bo, cy, choose=folding)
    if hands is None:
        assert club.store.results(table=table) == []
        ann.do(commands.End())
    (evening,) = club.store.evenings()
    totals = ledger.standings(club.store.results(evening=evening.id))["draw"].totals
    expected = [("Bo", 1100), ("Cy", -100), ("Ann", -1000)]
    assert [(total.label, total.payoff) for total in totals] == expected
    assert [(e.player.name, e.score) for e in club.store.summary(match).entrants] == expected


def test_only_time_in_play_counts_and_the_stakes_rise_between_hands(clock, club):
    ann, bo, cy = three_friends(club, BY_CLOCK)
    assert "Stakes double in 10 minutes" in ann.scene().highlights
    clock.seconds += 250
    ann.do(commands.Pause(True))
    clock.seconds += 5000
    ann.do(commands.Pause(False))
    play_out(ann, bo, cy)
    clock.seconds += 5000
    deal(ann, bo, cy)
    assert ann.scene().highlights[:2] == ("Blinds 10 / 20", "Stakes double in 6 minutes")
    clock.seconds += 400
    next(each for each in (ann, bo, cy) if each.scene().own_turn).play()
    assert ann.scene().highlights[:2] == ("Blinds 10 / 20", "Stakes double after this hand")
    ended = play_out(ann, bo, cy)
    assert ended.highlights[:2] == ("Blinds 20 / 40", "Stakes double in 10 minutes")
    assert "The stakes go up from the next hand." in ended.outcome
    deal(ann, bo, cy)
    assert [each.doublings for each in club.store.load(ann.table.match_id).rounds] == [0, 0, 1]


def test_the_clock_outlasts_a_restart(clock, launch, seat):
    match = (host := seat(BY_CLOCK, "you", "always-call")).table.match_id
    host.take("Deal")
    clock.seconds += 420
    again = launch()
    clock.seconds += 5000
    host = again.host.go(again.room.resume(match, again.host.viewer))
    assert "Stakes double in 3 minutes" in host.scene().highlights


def test_antes_that_ride_outlast_a_restart(launch, seat):
    host = seat(draw.PRESETS["jacks-or-better"], "you", "always-call")
    for hand in range(1, 5):
        host.take(f"Ante up {10 * hand}")
        play_out(host, choose=lambda scene: "check")
    match, again = host.table.match_id, launch()
    host = again.host.go(again.room.resume(match, again.host.viewer))
    assert host.scene().highlights == ("Ante 50", "Antes ride")


def test_cards_are_shown_only_by_their_own_player_and_only_until_the_next_deal(club):
    ann, bo, cy = three_friends(club, RULES)
    cards, hand = ann.scene().hand.cards, ann.now.deal
    assert refusal_of(ann.do, commands.ShowCards(0, hand)) is Reason.NOTHING_TO_SHOW
    play_out(ann, bo, cy, choose=folding)
    assert refusal_of(bo.do, commands.ShowCards(0, hand)) is Reason.NO_SEAT
    assert [seat.cards for seat in cy.scene().seats[:2]] == [(), ()]
    ann.take("Show my hand")
    seen = cy.scene()
    assert [seat.cards for seat in seen.seats[:2]] == [cards, ()]
    assert [row.cards for row in seen.board.rows if row.cards] == [cards]
    assert seen.log[-1].startswith("Ann chose to show")
    assert ["Show my hand" in [aid.label for aid in e.scene().aids] for e in (ann, bo)] == [0, 1]
    deal(ann, bo, cy)
    assert refusal_of(bo.do, commands.ShowCards(1, hand)) is Reason.TOO_LATE
    play_out(ann, bo, cy, choose=folding)
    assert cy.scene().seats[0].cards == ()


def test_voiding_a_newcomers_first_hand_does_not_show_them_the_leavers_last(club):
    ann, bo, cy = three_friends(club, draw.Rules())
    table = ann.table.id
    play_out(ann, bo, cy, choose=lambda scene: "fold" if scene.seat else "bet 20")
    cy.leave()
    di = club.phone("Di")
    di.sit(table)
    deal(ann, bo, di)
    assert di.scene().hand.cards
    club.host.go(table).do(commands.End())
    assert (di.scene().hand.cards, len(bo.scene().hand.cards)) == ((), 5)
