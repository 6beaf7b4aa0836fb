"""Matches for the pages to show, and a walk through every page."""

from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton

from cardnight.games import BIGTWO, DRAW
from cardnight.scene import commands, routes
from cardnight.store.clubs import Changes, MatchChange, SavedTable
from cardnight.table import Setup
from cardnight.table.people import new_id
from cardnight.words import _
from tests import apps
from tests.desktop.user import wait_until
from tests.tables import Table, play_round, players


def store_played(user, setup, rounds=None, **how):
    """So many rounds of it, or all. Its first player becomes the host. Returns its number."""
    store = user.store
    opened = store.begin(setup)
    table = Table(opened.match)
    while not table.match.over and table.match.finished_rounds != rounds:
        play_round(table, **how)
    store.save(Changes(matches=[MatchChange(opened.key, table.match, SavedTable(new_id()))]))
    number = store.number_of(opened.key)
    store.release(opened.key)
    store.choose_me(store.person(table.setup.players[0].person))
    user.go(routes.Home())
    return number


def store_match(user, game=BIGTWO, played=1, of=None, seed=1, names=()):
    """Ann against bots, for `played` rounds `of` so many."""
    seated = players("you", *["normal"] * (game.players[-1] - 1))
    if names:
        seated = tuple(replace(p, name=name) for p, name in zip(seated, names, strict=False))
    setup = Setup(game, game.default_rules, seated, seed=seed, rounds=of or played)
    return store_played(user, setup, played)


def each_page(user, names):
    """Opens one after another, with those five names at every table, and yields what it is."""

    def opened(route):
        user.go(route)
        wait_until(lambda: user.window.page.page.progress is None)
        user.catch_up()
        return type(route).__name__ + getattr(route, "game", "") + getattr(route, "part", "")

    yield "FirstHome"
    for route in (routes.Progress(), routes.Friends(), routes.OtherScreen()):
        yield "First" + opened(route)
    store_match(user, names=names[::-1][:4])
    big_two, poker = (store_match(user, g, played=2, of=3, names=names) for g in (BIGTWO, DRAW))
    yield opened(routes.Home())
    for game in (BIGTWO.key, DRAW.key):
        for route in (routes.SetUp, routes.Rules, routes.Train, routes.Lessons, routes.Puzzles):
            yield opened(route(game))
        for part in ("rating", "results", "history"):
            yield opened(routes.Progress(game, part))
    for route in (routes.Settings(), routes.Profiles(), routes.MatchSummary(big_two)):
        yield opened(route)
    yield opened(routes.Replay(poker, position=3))
    yield opened(routes.MatchReview(poker)) + "draw"
    yield opened(routes.RoundReview(big_two, 0))
    yield opened(routes.MatchReview(big_two))
    user.click_on(user.named(_("Answer"), kind=QAbstractButton)[0])
    yield "Answer"
    user.go(routes.Home())

    user.client.open_club().result()
    yield "Empty" + opened(routes.Friends())
    phones = [apps.phone(user.app, name[1:]) for name in names]
    setup = Setup(DRAW, DRAW.default_rules, players(*["guest"] * 5))
    table = user.app.room.start(setup, user.client.viewer, for_friends=True)
    for phone in phones:
        user.app.room.sit(table, phone.viewer).result()
        apps.go(phone, routes.AtTable(table))
    for phone in phones:
        apps.do(phone, commands.Ready(phone.screen().scene.moment))
    apps.until(phones[0], lambda screen: screen.scene.number)
    apps.play_round(*phones)
    for route in (
        routes.Friends(),
        routes.People(),
        routes.Standings(),
        routes.Evenings(),
        routes.League(),
    ):
        yield opened(route)
    yield opened(routes.OtherScreen())
    user.click(_("Show the code"))
    yield "Code"
    for route in (routes.TableSettings(table), routes.Invite(table)):
        yield opened(route)
    yield "Club" + opened(routes.SetUp(for_friends=True))
