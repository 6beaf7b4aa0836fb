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
from cardnight.desktop import background, theme, visiting
from cardnight.desktop.window import Window
from cardnight.draw.events import Phase
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene import commands
from cardnight.table import Player, Setup, TableView
from cardnight.table.view import view_of
from cardnight.web import network
from cardnight.words.cards import card_name
from tests.control.clubs import Phone
from tests.desktop.user import User, settle, wait_until
from tests.tables import play_round, setup_for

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
    user.click(user.screen.controller.preview(str(move)).label)


def choose_cards(user: User, move: Any, after_each: Callable[[], object] = settle) -> None:
    for card in getattr(move, "cards", ()):
        user.click_on(user.find(card_name(card)), QPoint(8, 30))
        after_each()


def bigtwo_table(user: User) -> None:
    """About to beat five cards."""
    user.window.start(setup_of(bigtwo.Rules(), BIGTWO_DEAL))
    while True:
        move = sensible(view := own_turn(user))
        choose_cards(user, move)
        if view.round.top is not None and len(getattr(move, "cards", ())) == 5:
            return save(user, "bigtwo")
        press_for(user, move)


def poker_table(user: User) -> None:
    """Facing a bet after the draw."""
    user.window.start(setup_of(draw.Rules(), POKER_DEAL))
    user.click("Ante up 10")
    wait_until(lambda: not user.scene.board)
    while True:
        view = own_turn(user)
        if view.round.phase is Phase.SECOND_BETTING and view.round.to_call:
            return save(user, "poker")
        user.screen.visiting.send(commands.Play(str(sensible(view)), user.scene.moment))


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
    user.window.preferences.change(speed="normal", reduced_motion=False)
    film = Film(user)
    with mock.patch("time.monotonic", film.clock):
        user.window.start(setup_of(bigtwo.Rules(), BIGTWO_DEAL))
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
    user.window.preferences.change(speed="instant", reduced_motion=True)


def store_matches(window: Window) -> None:
    """Enough for statistics, and last a match played badly, for the review."""
    for deal in range(24):
        table = window.store.start(setup_of(bigtwo.Rules(), deal, ("easy", "normal")[deal % 2]))
        while not table.match.over:
            play_round(table, sensible)
        table.close()
    table = window.store.start(setup_of(bigtwo.Rules(), REVIEWED_DEAL, rounds=4))
    while not table.match.over:
        play_round(table)
    table.close()


def other_screens(user: User) -> None:
    store_matches(user.window)
    user.click("Statistics")
    save(user, "statistics")
    user.click("Back")
    user.click("History")
    user.click("Review")
    while user.named("Thinking…"):  # for as long as it takes: the coach may have to be compiled
        time.sleep(0.05)
        settle()
    save(user, "review")


def lesson(user: User) -> None:
    """At its first question."""
    user.window.go.study(commands.Study("lessons", "draw"))
    user.screen.visiting.send(commands.Study("lesson", "draw", "hands", 1))
    wait_until(lambda: user.scene.own_turn)
    save(user, "lesson")
    user.window.to_lobby()


def club(user: User) -> None:
    """Two tables. It listens on loopback, and shows a link as it would be on a home network."""
    with (
        mock.patch.object(network, "addresses", list),
        mock.patch.object(network, "USUAL_PORT", 0),
        mock.patch.object(network, "site", return_value="http://192.168.1.20:8642"),
    ):
        user.click("Invite friends")
    names = ("Mei", "Tom", "Aunt Lin", "Kai", "Sofia", "Ben", "Yuki", "Grandpa")
    phones = [Phone(user.screen.club) for _ in names]
    for avatar, (phone, name) in enumerate(zip(phones, names, strict=True)):
        phone.do(commands.Sit(name, avatar))
    plans = {commands.Plan(): phones[:4], commands.Plan("draw", seats=5): phones[4:7]}
    for number, (plan, (first, *others)) in enumerate(plans.items(), 1):
        first.do(commands.StartTable(plan))
        for phone in others:
            phone.do(commands.GoToTable(number, sitting=True))
    wait_until(lambda: user.reads("2 seats free"))
    save(user, "club")
    user.window.to_lobby()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CARDNIGHT_HOME=home, QT_QPA_PLATFORM="offscreen")
        visiting.SLIP_SECONDS = 0  # these presses are quicker than a person's
        background.BRIEF_SECONDS = 60
        theme.apply(QApplication([]))
        user = User(window := Window())
        window.preferences.change(language="en", speed="instant", reduced_motion=True)
        window.preferences.speaker.close()
        window.resize(theme.SMALLEST_WINDOW)
        window.appear()
        wait_until(window.current.isVisible)
        save(user, "lobby")
        lesson(user)
        club(user)
        other_screens(user)
        window.resize(1280, 800)
        for make in (bigtwo_table, poker_table, animation):
            make(user)
        window.close()


if __name__ == "__main__":
    main()
