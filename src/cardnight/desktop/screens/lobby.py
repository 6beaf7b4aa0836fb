"""The first screen: both games, and the way to everything else."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.desktop_entry import APP_NAME
from cardnight.desktop.icons import IconButton
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    Panel,
    PushButton,
    centred,
    column,
    row,
    set_role,
)
from cardnight.desktop.wordmark import Wordmark
from cardnight.games import GAMES
from cardnight.scene import commands
from cardnight.scene.learning import ways_to_learn, welcome
from cardnight.store.history import Summary
from cardnight.store.reports import standings
from cardnight.store.saved_rules import rules_name
from cardnight.store.seating import quick_setup, usual_setup
from cardnight.store.settings import is_first_launch
from cardnight.table import Game, Player, Setup
from cardnight.table.seats import kind_of_player
from cardnight.words import _, listed

_LETTERS_OF_NAMES = 40


class Lobby(Screen):
    largest = QSize(1060, 700)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.setAccessibleName(APP_NAME)
        self._greeted = False
        self._welcoming = is_first_launch()

    def build(self) -> QLayout:
        unfinished = {game: self.shell.store.latest_unfinished(game) for game in GAMES}
        self._main_buttons: dict[Game, PushButton] = {}
        games = row(*(self._game(game, unfinished[game]) for game in GAMES), gap=22)
        self._greeted = True
        waiting = [summary for summary in unfinished.values() if summary is not None]
        latest = max(waiting, key=lambda summary: summary.when).game if waiting else GAMES[0]
        self.first_focus = self._main_buttons[latest]
        page = column(Wordmark(), games, self._doings(), self._places(), gap=8)
        page.setContentsMargins(px(36), px(16), px(36), px(12))
        page.setStretch(1, 1)
        return page

    def _game(self, game: Game, unfinished: Summary | None) -> QWidget:
        setup = quick_setup(game)
        play = PushButton(game.terms().play, partial(self._play, game))
        if unfinished is None:
            main = [play]
            company = _company(setup.players, _names(setup.players), _strength(setup))
        else:
            play.setText(game.terms().play_anew)
            main = [PushButton(_("Continue"), partial(self.shell.resume, unfinished.id)), play]
            company = _company(unfinished.players, _progress(unfinished), _scores(unfinished))
        set_role(main[0], "primary")
        self._main_buttons[game] = main[0]
        others = [
            PushButton(_("Set up"), lambda: self.shell.go.setup(usual_setup(game))),
            PushButton(_("Rules"), partial(self.shell.go.rules, setup.rules, browsing=True)),
        ]
        for button in main:
            button.setMinimumHeight(px(46))
        for button in main + others:
            button.setAccessibleDescription(game.name)
        names = (
            centred(Label(game.title(setup.rules), "title")),
            centred(Label(game.terms().aim, "muted")),
        )
        content = column(column(*names, gap=0), company, row(*main), row(*others))
        content.setContentsMargins(px(20), 0, px(20), px(20))
        cards = Spread(game.emblem, self.shell.preferences.settings.four_colour, 8)
        if not (self._greeted or self.shell.preferences.settings.reduced_motion):
            cards.show_progress(0)
            cards.deal()
        return _plate(cards, content)

    def _doings(self) -> QLayout:
        go = self.shell.go
        ways = [
            IconButton(study.topic, way.label, partial(self._study, study), "plain", worded=True)
            for way in ways_to_learn()
            if isinstance(study := way.command, commands.Study)
        ]
        invite = IconButton("people", _("Invite friends"), go.club, "plain", worded=True)
        buttons = row(STRETCH, *ways, invite, STRETCH, gap=10)
        if not self._welcoming:
            return buttons
        return column(centred(Label(welcome(), "section", wrap=True)), buttons, gap=6)

    def _places(self) -> QLayout:
        places = (
            ("history", _("History"), self.shell.go.history),
            ("chart", _("Statistics"), self.shell.go.statistics),
            ("person", _("Profiles"), self.shell.go.profiles),
            ("settings", _("Settings"), self.shell.go.settings),
            ("power", _("Quit"), self.shell.close),
        )
        buttons = (IconButton(sign, name, go, worded=True) for sign, name, go in places)
        return row(STRETCH, *buttons, STRETCH, gap=10)

    def _study(self, first: commands.Study) -> None:
        self._welcoming = False
        with self.shell.telling_problems():
            self.shell.go.study(first)

    def _play(self, game: Game) -> None:
        self._welcoming = False
        self.shell.start(quick_setup(game))


def _plate(cards: Spread, content: QLayout) -> QWidget:
    """The cards lie half on the felt and half on the plate."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(0)
    grid.addWidget(Panel(), 1, 0, 2, 1)
    grid.addWidget(cards, 0, 0, 2, 1)
    grid.addLayout(content, 2, 0)
    grid.setRowStretch(0, 1)
    grid.setRowStretch(1, 1)
    plate = QWidget()
    plate.setLayout(grid)
    # Half the width each, whatever the length of the names.
    plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return plate


def _company(players: tuple[Player, ...], headline: str, detail: str) -> QWidget:
    lines = column(
        STRETCH, Label(headline, "strong", True), Label(detail, "small", True), STRETCH, gap=1
    )
    avatars = Avatars([player.avatar for player in players], 34)
    line = row(avatars, lines, margin=8)
    line.setStretch(1, 1)
    line.addStrut(px(54))  # for three lines, so that both games' plates are usually alike
    return Panel(line, "inset")


def _shortened(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Long names give way, so that every player and score is shown."""
    most = _LETTERS_OF_NAMES // len(players)
    return tuple(
        replace(p, name=p.name[: most - 1] + "…") if len(p.name) > most else p for p in players
    )


def _scores(summary: Summary) -> str:
    return standings(replace(summary, players=_shortened(summary.players)))


def _names(players: tuple[Player, ...]) -> str:
    return listed(player.name for player in _shortened(players))


def _strength(setup: Setup) -> str:
    levels = dict.fromkeys(kind_of_player(p.kind) for p in setup.players if p.is_bot)
    bots = [_("Computer: {levels}").format(levels=listed(levels))] if levels else []
    return " · ".join([rules_name(setup.rules), *bots])


def _progress(summary: Summary) -> str:
    if not summary.rounds:
        return _("Just begun")
    return _("After {rounds}").format(rounds=summary.game.round_count(summary.rounds))
