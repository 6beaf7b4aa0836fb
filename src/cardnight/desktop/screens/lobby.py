"""The first screen: both games, and the way to everything else."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardnight.cards import read_cards
from cardnight.desktop import screens
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.icons import IconButton
from cardnight.desktop.launcher import APP_NAME
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    Panel,
    centred,
    column,
    row,
    set_role,
)
from cardnight.desktop.wordmark import Wordmark
from cardnight.store.seating import quick_setup, usual_setup
from cardnight.table import Game, Player, Setup
from cardnight.store.history import Summary
from cardnight.words import _, listed, pgettext
from cardnight.words.house_rules import rules_name
from cardnight.store.reports import round_count, standings
from cardnight.words.table import game_aim, game_name, kind_of_player

if TYPE_CHECKING:
    from cardnight.desktop.window import Window

_SHOWCASE = {Game.BIGTWO: "Kd 2c 2d 2h 2s", Game.DRAW: "Th Jh Qh Kh Ah"}


class Lobby(Screen):
    largest = QSize(1060, 700)

    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self.setAccessibleName(APP_NAME)
        self._greeted = False

    def build(self) -> QLayout:
        unfinished = {game: self.shell.store.latest_unfinished(game) for game in Game}
        self._main_buttons: dict[Game, Button] = {}
        games = row(*(self._game(game, unfinished[game]) for game in Game), gap=22)
        self._greeted = True
        waiting = [summary for summary in unfinished.values() if summary is not None]
        latest = max(waiting, key=lambda summary: summary.when).game if waiting else Game.BIGTWO
        self.first_focus = self._main_buttons[latest]
        page = column(Wordmark(), games, self._places(), gap=10)
        page.setContentsMargins(px(36), px(16), px(36), px(12))
        page.setStretch(1, 1)
        return page

    def _game(self, game: Game, unfinished: Summary | None) -> QWidget:
        setup = quick_setup(game)
        fresh = pgettext("a game", "Play") if game is Game.BIGTWO else _("Go to table")
        play = Button(fresh, partial(self._play, game))
        if unfinished is None:
            main = [play]
            company = _company(setup.players, _names(setup.players), _strength(setup))
        else:
            if game is Game.BIGTWO:
                play.setText(_("New match"))
            main = [Button(_("Continue"), partial(self._continue, unfinished.id)), play]
            company = _company(unfinished.players, _progress(unfinished), standings(unfinished))
        set_role(main[0], "primary")
        self._main_buttons[game] = main[0]
        others = [
            Button(_("Set up"), self._opener(lambda: screens.SetupScreen, usual_setup(game))),
            Button(_("Rules"), self._opener(lambda: screens.RulesScreen, setup.rules, True)),
        ]
        for button in main:
            button.setMinimumHeight(px(46))
        for button in main + others:
            button.setAccessibleDescription(game.name)
        names = centred(Label(game.name, "title")), centred(Label(game_aim(game), "muted"))
        content = column(column(*names, gap=0), company, row(*main), row(*others))
        content.setContentsMargins(px(20), 0, px(20), px(20))
        cards = Spread(read_cards(_SHOWCASE[game]), self.shell.preferences.settings.four_colour, 8)
        if not (self._greeted or self.shell.preferences.settings.reduced_motion):
            cards.show_progress(0)
            cards.deal()
        return _plate(cards, content)

    def _places(self) -> QLayout:
        places = (
            ("history", _("History"), self._opener(lambda: screens.HistoryScreen)),
            ("chart", _("Statistics"), self._opener(lambda: screens.StatisticsScreen)),
            ("person", _("Profiles"), self._opener(lambda: screens.ProfilesScreen)),
            ("settings", _("Settings"), self._opener(lambda: screens.SettingsScreen)),
            ("power", _("Quit"), self.shell.close),
        )
        buttons = (IconButton(sign, name, go, worded=True) for sign, name, go in places)
        return row(STRETCH, *buttons, STRETCH, gap=14)

    def _opener(
        self, kind: Callable[[], Callable[..., Screen]], *arguments: object
    ) -> Callable[[], None]:
        return lambda: self.shell.open(kind()(self.shell, *arguments))

    def _play(self, game: Game) -> None:
        with self.shell.telling_problems():
            self.shell.start(quick_setup(game))

    def _continue(self, match: int) -> None:
        with self.shell.telling_problems():
            self.shell.resume(match)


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
    lines = column(ElidedLabel(headline, "strong"), ElidedLabel(detail, "small"), gap=1)
    avatars = Avatars([player.avatar for player in players], 34)
    return Panel(row(avatars, lines, margin=10), "inset")


def _names(players: tuple[Player, ...]) -> str:
    return listed(player.name for player in players)


def _strength(setup: Setup) -> str:
    levels = dict.fromkeys(kind_of_player(p.kind) for p in setup.players if p.is_bot)
    bots = [_("Computer: {levels}").format(levels=listed(levels))] if levels else []
    return " · ".join([rules_name(setup.rules), *bots])


def _progress(summary: Summary) -> str:
    if not summary.rounds:
        return _("Just begun")
    return _("After {rounds}").format(rounds=round_count(summary.game, summary.rounds))
