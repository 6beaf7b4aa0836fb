"""Every page, drawn by each face from the same data; and the same journeys through them."""

from datetime import date

from cardnight import bigtwo, draw
from cardnight.client.presenters import MODULES
from cardnight.scene import commands, routes
from cardnight.store.history import FirstTry
from tests.apps import do, go, offers, phone, play_round, press, until
from tests.faces.reading import assert_shows
from tests.learn.studying import against_bots, finished

_OPENED_ELSEWHERE = {
    routes.Welcome,
    routes.SaveRules,
    routes.HouseRules,
    routes.AdvisedLines,
    routes.AnalysisLines,
}


def words_of(page):
    """What no face may leave out."""
    words = [page.title, *(offer.label for offer in page.offers)]
    for section in page.sections:
        if section.invitation:  # the terminal has no room for it under Friends, and shows it first
            words += [section.invitation.link] * (page.name != "friends")
            continue
        words += [section.heading, *(item.title for item in section.items)]
        words += [item.figure.text for item in section.items if item.figure]
        words += [row.name for row in (section.grid.rows if section.grid else ())]
        words += [bar.figure for bar in section.bars]
    return filter(None, words)


def a_club_table(app, client):
    """With one finished hand, at which the client's person has a seat."""
    app.room.open_club()
    mei = phone(app, "Mei")
    go(mei, routes.SetUp("draw", for_friends=True))
    table = press(mei, "Start").table
    go(client, routes.AtTable(table))
    do(client, commands.Sit())
    do(mei, commands.DealNow(mei.screen().scene.moment))
    play_round(mei, client)
    return table


def test_every_page_is_drawn_whole(app, client, face, kind, harsh_coach):
    harsh_coach.release(1000)
    match, today = against_bots(client, bigtwo.Rules(), rounds=2), date.today()
    against_bots(client, draw.Rules(), rounds=2)
    game = app.store.summary(match + 1).game
    app.store.keep_first_try(client.person, game, today, FirstTry(("fold",), -10))
    table = a_club_table(app, client)
    go(client, routes.MatchReview(match))
    finished(client)
    pages = [
        answer := offers(client)["Answer"].command.route,
        routes.AnswerLines(answer.match, answer.round, answer.seat, answer.position),
        *(routes.Home(), routes.GameMenu("draw"), routes.SetUp("bigtwo"), routes.Rules("bigtwo")),
        *(
            routes.Friends(),
            routes.People(),
            routes.Evenings(),
            routes.League(),
            routes.Standings(),
        ),
        *(routes.TableSettings(table), routes.Invite(), routes.Settings(), routes.OtherScreen()),
        *(routes.Analyse("draw"), routes.Analysis(routes.Replay(match + 1))),
        *(routes.Train(), routes.Lessons("draw"), routes.Puzzles("draw")),
        routes.DailyResults("draw", today.isoformat()),
        routes.DailyExpert("draw", today.isoformat()),
        *(routes.Progress("draw", part) for part in ("rating", "results", "history")),
        *(routes.MatchSummary(match), routes.Replay(match, position=3)),
        *(routes.MatchReview(match), routes.RoundReview(match, 0), routes.Profiles()),
    ]
    assert set(map(type, pages)) | _OPENED_ELSEWHERE == set(MODULES)
    for route in pages[: -1 if kind == "phone" else None]:
        go(client, routes.Home())
        go(client, route)
        face.texts()
        if client.screen().trail[-1] == routes.Invite() != route:  # the terminal shows it first
            face.back()
        assert_shows(face, *words_of(finished(client)))


def test_house_rules_are_chosen_and_played(client, face):
    go(client, routes.SetUp("bigtwo"))
    assert_shows(face, "Set up")
    face.set("Rounds", 2)
    face.set("Preset", "Hong Kong rules")
    face.press("See rules")
    assert_shows(face, "Hong Kong", "Flush")
    face.back()
    face.press("Start")
    scene = until(client, lambda screen: screen.page is None).scene
    assert (scene.title, client.now.table.now.match.setup.rules) == (
        "Round 1 of 2",
        bigtwo.PRESETS["hong-kong"],
    )


def test_the_history_leads_to_a_replay_and_back(client, face):
    against_bots(client, draw.Rules(), rounds=2)
    face.press("Progress")
    page = until(client, lambda screen: screen.trail[-1] != routes.Home()).page
    face.set(page.tabs.label, "History")
    page = until(client, lambda screen: screen.trail[-1].part == "history").page
    face.press(next(i.opens.label for s in page.sections for i in s.items if i.opens))
    face.press("Replay")
    assert_shows(face, "Owl", "Cat")
    assert client.screen().page.steps.position == 0
    for _page in range(3):
        face.back()
    until(client, lambda screen: screen.trail == (routes.Home(),))


def test_a_setting_and_the_language_take_effect(client, face):
    face.press("Settings")
    face.set("Four-colour deck", True)
    face.set("Language", "繁體中文")
    screen = until(client, lambda screen: screen.language == "zh_TW")
    assert screen.settings.four_colour
    assert_shows(face, "設定")


def test_a_position_is_typed_in_and_analysed(client, face):
    go(client, routes.Analyse("draw"))
    assert_shows(face, "Analyse")
    face.set("Players", 2)
    face.set("Your hand", "Ah Ad As 7c 2h")
    face.set("The moves", "check, check")
    face.press("Ask the coach")
    until(client, lambda screen: screen.page.name == "analysis" and screen.page.offers)
    assert_shows(face, "Best", "Discard 7♣ 2♥")
