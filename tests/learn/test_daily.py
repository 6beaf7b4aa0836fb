from datetime import date, timedelta

import pytest

from cardnight.cards import write_cards
from cardnight.game import LEVELS
from cardnight.games import BIGTWO, DRAW, GAMES
from cardnight.learn.puzzles import daily
from cardnight.scene import commands, routes
from cardnight.store.history import FirstTry
from cardnight.words import Problem
from tests.apps import do, go, phone, press, until
from tests.learn.studying import against_bots, finished, play, section, settled

DAY = date(2030, 1, 1)
YESTERDAY = DAY - timedelta(days=1)


@pytest.fixture(autouse=True)
def _new_years_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def deal_of(game):
    return daily.DailyDeal(game, game.default_rules, DAY)


def level_payoff(game, level):
    return daily.payoff_of(deal_of(game).played_by(level))


def begin(client, game, day=DAY):
    go(client, routes.DailyDeal(game.key, day.isoformat()))
    return settled(client)


def play_as(client, bot, moves=None):
    while moves != 0 and not settled(client).offers:
        match = client.now.table.now.match
        play(client, str(bot.choose(match.state.view(match.turn))))
        moves = moves and moves - 1
    return settled(client)


def test_a_day_has_the_same_cards_everywhere_and_the_last_had_others(client):
    hands = [begin(client, BIGTWO, day).hand.cards for day in (DAY, YESTERDAY)]
    assert write_cards(hands[0]) == "6s 9c 9d 9s Jc Qc Qs Kh Ks Ah 2c 2d 2s"
    assert hands[0] == deal_of(BIGTWO).hand != hands[1]


def test_only_a_deal_that_was_begun_can_be_opened_on_a_later_day(client, monkeypatch):
    begin(client, DRAW)
    left = play_as(client, DRAW.bot("always-call", 1, None), moves=1)
    monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days=7))
    assert begin(client, DRAW).log == left.log
    for day in (YESTERDAY, DAY + timedelta(days=8)):
        with pytest.raises(Problem, match="not today's"):
            begin(client, DRAW, day)


def test_a_guest_who_plays_as_a_level_gets_its_result(app, client):
    client.open_club().result()
    guest = phone(app, "Mei")
    begin(guest, BIGTWO)
    play_as(guest, BIGTWO.bot("normal", None, None))
    kept = app.store.first_try(guest.person.id, BIGTWO, DAY)
    assert kept.payoff == level_payoff(BIGTWO, "normal") != 0
    assert app.store.first_try(client.person.id, BIGTWO, DAY) == FirstTry()


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_first_try_that_is_left_goes_on_from_there(client, game):
    begin(client, game)
    left = play_as(client, game.bot("normal", 1, None), moves=2)
    go(client, routes.Train(game.key))
    press(client, "Continue")
    assert settled(client).log == left.log


def test_moves_that_no_longer_fit_the_deal_start_it_again(client):
    first = begin(client, DRAW)
    client.store.keep_first_try(client.person, DRAW, DAY, FirstTry(("stand",)))
    assert begin(client, DRAW).log == first.log


def test_only_the_first_try_stands_beside_the_levels(client):
    def figures():
        press(client, "Compare")
        return [bar.value for bar in finished(client).sections[1].bars]

    begin(client, DRAW)
    first = play_as(client, DRAW.bot("always-call", 1, None))
    shown = figures()
    assert shown[1:] == [level_payoff(DRAW, level) for level in LEVELS]

    press(client, "Play it again")
    assert "practice" in settled(client).guide.text
    assert play_as(client, DRAW.bot("always-all-in", 1, None)).outcome != first.outcome
    assert figures() == shown


def test_a_level_that_fails_says_so(client, monkeypatch):
    begin(client, DRAW, YESTERDAY)
    play_as(client, DRAW.bot("always-call", 1, None))
    monkeypatch.setattr(daily.DailyDeal, "played_by", lambda deal, level: 1 // 0)
    press(client, "Compare")
    assert "ZeroDivisionError" in finished(client).remark.text


def test_the_deal_has_the_rules_last_played_and_keeps_them_once_begun(client):
    def rules_dealt():
        begin(client, BIGTWO)
        return client.now.table.now.match.setup.rules

    against_bots(client, BIGTWO.presets["hong-kong"])
    assert rules_dealt() == BIGTWO.presets["hong-kong"]
    left = play_as(client, BIGTWO.bot("normal", 1, None), moves=2)
    against_bots(client, BIGTWO.default_rules)
    assert (rules_dealt(), settled(client).log) == (BIGTWO.presets["hong-kong"], left.log)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_preset_has_a_deal(game):
    for rules in game.presets.values():
        deal = daily.DailyDeal(game, game.teaching.round_rules(rules), DAY)
        assert deal.played_by("normal").turn is None


def test_a_forced_pass_is_made_and_kept_for_somebody_who_asks(client):
    def shown_and_ready(screen):
        scene = screen.scene
        client.send(commands.Shown(scene.moment))
        return scene.offers or (scene.own_turn and scene.controls.picking.hints)

    do(client, commands.ChangeSetting("auto_pass", True))
    begin(client, BIGTWO, YESTERDAY)
    while not (scene := until(client, shown_and_ready).scene).offers:
        do(client, commands.Play(write_cards(scene.controls.picking.hints[0]), scene.moment))
    assert "pass" in client.store.first_try(client.person.id, BIGTWO, YESTERDAY).moves
    press(client, "Compare")
    assert finished(client).offers[-1].label == "Review"  # so the kept moves give the same round


def test_a_guest_reviews_their_try_watches_the_expert_and_copies_the_result(app, client):
    client.open_club().result()
    guest = phone(app, "Mei")
    begin(guest, DRAW)
    play_as(guest, DRAW.bot("always-all-in", 1, None))
    press(guest, "Compare")
    page, experts = finished(guest), deal_of(DRAW).played_by("expert")
    assert page.text.splitlines()[2:] == [f"{b.label} {b.figure}" for b in page.sections[1].bars]
    own, other = section(page, "How the expert played your cards").items
    assert (own.title[:12], other.title[:7]) == ("Mei: Bet 990", "Expert:")

    press(guest, "Watch the expert")
    edit_to = commands.Edit("position", finished(guest).steps.last, finished(guest).name)
    assert do(guest, edit_to).page.steps.position == len(experts.rounds[0].moves)
    for _twice in range(2):
        do(guest, commands.Back())
        press(guest, "Review")
        assert section(finished(guest), "Every move").items
    (kept,) = app.store.history(person=guest.person.id)
    assert (kept.practice, app.store.reviews_of(guest.person.id, DRAW)) == (True, [])


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_board_shows_the_result_that_is_told(client, game):
    begin(client, game)
    scene = play_as(client, game.bot("random", 1, None))
    payoff = daily.payoff_of(client.now.table.now.match)
    (row,) = (row for row in scene.board.rows if row.seat == scene.seat)
    assert payoff < 0
    assert f"Your result is {row.change.text}." in scene.guide.text
    assert scene.seats[scene.seat].score == (f"{1000 + payoff:,}" if game is DRAW else "")
