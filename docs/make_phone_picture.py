"""Makes docs/pictures/phone.png from the real page: `python -m docs.make_phone_picture`."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from cardnight import bigtwo, draw
from cardnight.games import game_of
from cardnight.scene import routes
from cardnight.table import Player
from tests.apps import go, phone
from tests.learn.studying import against_bots, finished
from tests.tables import setup_for
from tests.web.browsers import PHONE, Tab, chromium
from tests.web.hosts import deal, hosting, hosting_a_club, match_at, play

PICTURE = Path(__file__).parent / "pictures/phone.png"
_SCREEN = {"viewport": {"width": 360, "height": 700}, "device_scale_factor": 1.25}
_COMPANY = (("Panda", 1), ("Owl", 2), ("Tiger", 4), ("Penguin", 8))
_FRIENDS = (("Zed", 1), ("Kim", 2), ("Lou", 4), ("Ana", 5), ("Wing", 8))
_GAP, _CORNER = 24, 30


def setup_of(rules, seed):
    others = _COMPANY[: game_of(rules).players[-1] - 1]
    players = (Player("Mei", 0, "guest"), *(Player(*who, "normal") for who in others))
    return setup_for(rules, players, seed=seed)


def sign_in(browser, host):
    context = browser.new_context(**PHONE | _SCREEN, locale="en", reduced_motion="reduce")
    tab = Tab(context, host.link)
    tab.set("Choose an avatar", "Fox")
    return tab.join("Mei")


def join(browser, host):
    tab = sign_in(browser, host)
    deal(host)
    return tab


def play_until(host, tab, condition):
    while not condition((match := match_at(host)).state.view(0)):
        bot = match.setup.game.bot("normal", 1, None)
        play(host, bot.choose(match.state.view(match.turn)))
    tab.catch_up(host.table)


def grab(tab, showing):
    tab[showing].first.wait_for()
    tab.settle()
    return Image.open(io.BytesIO(tab.page.screenshot()))


def club_screens(browser):
    """The home page, and the review of a match against bots."""
    with hosting_a_club() as host:
        for name, avatar in _FRIENDS:
            host.room.rename(phone(host.app, name).person, name, avatar).result()
        tab = sign_in(browser, host)
        tab.home()
        yield grab(tab, "text=Play with friends")
        own = phone(host.app, token=tab.token())
        go(own, routes.MatchReview(against_bots(own, bigtwo.Rules())))
        finished(own)
        yield grab(tab, "text=Try again")


def screens(browser):
    home, review = club_screens(browser)
    yield home
    with hosting(setup_of(bigtwo.Rules(), 3), bots=False) as host:
        tab = join(browser, host)
        play_until(host, tab, lambda view: view.hints and view.top and view.top.cards[1:])
        tab.button("Lowest").tap()
        yield grab(tab, "#main.primary[aria-disabled=false]")
    with hosting(setup_of(draw.Rules(), 5), bots=False) as host:
        tab = join(browser, host)
        play(host, "bet 20", "call", "raise 60", "fold", "call")
        yield grab(tab, "text=Call 40")
    yield review


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["CARDNIGHT_HOME"] = home
        shots = list(screens(browser))
    width, height = shots[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), _CORNER, fill=255)
    sheet = Image.new("RGBA", ((width + _GAP) * len(shots) - _GAP, height))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + _GAP), 0), corners)
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
