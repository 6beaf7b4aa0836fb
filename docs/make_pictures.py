"""Makes docs/pictures/ by playing the real program off screen: `python -m docs.make_pictures`."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from cardnight import bigtwo, draw
from cardnight.client import App
from cardnight.desktop import connection
from cardnight.draw.events import Phase
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene import commands, routes
from cardnight.table import Player, Setup, TableView
from cardnight.table.view import view_of
from cardnight.words.cards import card_name
from tests import apps
from tests.desktop.stored import store_played
from tests.desktop.user import User, close_window, settle, show_window, wait_until
from tests.pages.reading import start_for_friends
from tests.tables import setup_for

FOLDER = Path(__file__).parent / "pictures"
BIGTWO_DEAL, POKER_DEAL, REVIEWED_DEAL = 8, 272, 150
_FRAME_SECONDS = 0.06
_FILM_SIZE = (720, 450)
_COMPANY = (("Mei", 0), ("Panda", 1), ("Owl", 2), ("Tiger", 4), ("Penguin", 8))


def setup_of(rules: Rules, deal: int, others: str = "normal", rounds: int | None = None) -> Setup:
    kinds = ["you", *[others] * (game_of(rules).players[-1] - 1)]
    players = (Player(*who, kind) for who, kind in zip(_COMPANY, kinds, strict=False))
    return setup_for(rules, tuple(players), seed=deal, rounds=rounds)


def sensible(view: TableView) -> Any:
    return view.game.bot("normal", 0, None).choose(view.round)


def grab(user: User) -> Image.Image:
    settle()
    image = user.window.grab().toImage()
    size = image.size().toTuple()
    return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")


def few_colours(picture: Image.Image) -> Image.Image:
    """Felt would take nearly all of them, so its share of the sample is thinned first."""
    counted = picture.getcolors(picture.width * picture.height) or []
    sample = [colour for count, colour in counted for _ in range(round(count**0.6))]
    strip = Image.new("RGB", (len(sample), 1))
    strip.putdata(sample)
    return strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=len(sample) // 300)


def save(user: User, name: str) -> None:
    picture = grab(user)
    picture.quantize(palette=few_colours(picture)).save(FOLDER / f"{name}.png", optimize=True)


def own_turn(user: User) -> TableView:
    """Or the end of the round."""
    wait_until(lambda: user.scene.own_turn or user.scene.board)
    return view_of(user.match, 0)


def press_for(user: User, move: Any) -> None:
    user.click(user.client.preview(str(move)).label)


def choose_cards(user: User, move: Any, after_each: Callable[[], object] = settle) -> None:
    for card in getattr(move, "cards", ()):
        user.click_on(user.find(card_name(card)), QPoint(8, 30))
        after_each()


def bigtwo_table(user: User) -> None:
    """About to beat five cards."""
    user.start(setup_of(bigtwo.Rules(), BIGTWO_DEAL))
    while True:
        move = sensible(view := own_turn(user))
        choose_cards(user, move)
        if view.round.top is not None and len(getattr(move, "cards", ())) == 5:
            return save(user, "bigtwo")
        press_for(user, move)


def poker_table(user: User) -> None:
    """Facing a bet after the draw."""
    user.start(setup_of(draw.Rules(), POKER_DEAL))
    user.click("Ante up 10")
    wait_until(lambda: not user.scene.board)
    while True:
        view = own_turn(user)
        if view.round.phase is Phase.SECOND_BETTING and view.round.to_call:
            return save(user, "poker")
        user.send(commands.Play(str(sensible(view)), user.scene.moment))


class Film:
    """It keeps the program's clock, so that every frame is on time on however slow a machine."""

    def __init__(self, user: User) -> None:
        self._now = time.monotonic()
        self._user = user
        self._frames: list[Image.Image] = []

    def clock(self) -> float:
        return self._now

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            self._now += _FRAME_SECONDS
            time.sleep(_FRAME_SECONDS)
            self._frames.append(grab(self._user).resize(_FILM_SIZE, Image.Resampling.LANCZOS))

    def save(self, path: Path) -> None:
        stills = self._frames[:: len(self._frames) // 6]
        sheet = Image.new("RGB", (_FILM_SIZE[0], _FILM_SIZE[1] * len(stills)))
        for place, still in enumerate(stills):
            sheet.paste(still, (0, place * _FILM_SIZE[1]))
        colours = few_colours(sheet)
        first, *rest = (f.quantize(palette=colours, dither=Image.Dither.NONE) for f in self._frames)
        first.save(
            path, save_all=True, append_images=rest, duration=round(1000 * _FRAME_SECONDS), loop=0
        )


def animation(user: User) -> None:
    """The deal and two turns."""
    user.change(speed="normal", reduced_motion=False)
    film = Film(user)
    with mock.patch("time.monotonic", film.clock):
        user.start(setup_of(bigtwo.Rules(), BIGTWO_DEAL))
        film.run(1.6)
        for _ in range(2):
            while not user.scene.own_turn:
                film.run(_FRAME_SECONDS)
            film.run(0.8)
            move = sensible(view_of(user.match, 0))
            choose_cards(user, move, lambda: film.run(0.16))
            film.run(0.6)
            press_for(user, move)
        film.run(0.9)
    film.save(FOLDER / "play.gif")
    user.change(speed="instant", reduced_motion=True)


def progress_and_review(user: User) -> None:
    """Enough matches for statistics, and last one that is played badly, for the review."""
    for deal in range(24):
        store_played(
            user, setup_of(bigtwo.Rules(), deal, ("easy", "normal")[deal % 2]), choose=sensible
        )
    reviewed = store_played(user, setup_of(bigtwo.Rules(), REVIEWED_DEAL, rounds=4))
    user.click("Progress")
    user.click("Results")
    save(user, "statistics")
    user.go(routes.MatchReview(reviewed))
    while user.named("Thinking…"):  # for as long as it takes: the coach may have to be compiled
        time.sleep(0.05)
        settle()
    save(user, "review")
    user.go(routes.Home())


def lesson(user: User) -> None:
    """At its first question."""
    user.go(routes.Lesson("draw", "hands", 1))
    wait_until(lambda: user.scene.own_turn)
    save(user, "lesson")
    user.go(routes.Home())


class HomeNetwork(apps.NoNetwork):
    """It listens nowhere, and its link looks as it would at home."""

    site = "http://192.168.1.20:8642"


def club(user: User, app: App) -> None:
    """Two tables, and somebody who has yet to choose one."""
    user.click("Friends")
    user.click("Invite friends")
    names = ("Jo", "Tom", "Aunt Lin", "Kai", "Sofia", "Ben", "Yuki", "Grandpa")
    phones = [apps.phone(app, name) for name in names]
    for avatar, phone in enumerate(phones):
        app.room.rename(phone.person, phone.person.name, avatar).result()
    tables = {"Big Two": (4, phones[:4]), "Five-card draw": (5, phones[4:7])}
    for game, (seats, (first, *others)) in tables.items():
        table = start_for_friends(first, game, seats)
        for phone in others:
            app.room.sit(table, phone.viewer).result()
    wait_until(lambda: user.reads("2 seats free"))
    save(user, "club")
    app.room.close_club()
    user.go(routes.Home())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CARDNIGHT_HOME=home, QT_QPA_PLATFORM="offscreen")
        connection.SLIP_SECONDS = 0  # these presses are quicker than a person's
        QApplication([])
        with apps.running(HomeNetwork) as app:
            client = app.host_client("desktop")
            apps.do(client, commands.ChangeSetting("reduced_motion", True))
            user = User(window := show_window(client))
            window.connection.speaker.close()
            user.change(language="en", speed="instant")
            save(user, "lobby")
            lesson(user)
            club(user, app)
            progress_and_review(user)
            window.resize(1280, 800)
            for make in (bigtwo_table, poker_table, animation):
                make(user)
            close_window(window)


if __name__ == "__main__":
    main()
