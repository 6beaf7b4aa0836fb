"""All that is chosen before a match: who plays, by what rules, and with which cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from cardnight.desktop import screens
from cardnight.desktop.controls import TextField
from cardnight.desktop.screens.house_rules import HouseRules
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.screens.seating import Seating
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Button, Label, Panel, announce, column, row, set_tip
from cardnight.refusal import Refused
from cardnight.store.settings import remember_setup
from cardnight.table import MAX_ROUNDS, MAX_SEED, Setup
from cardnight.words import Problem, _
from cardnight.words.numbers import read_number

if TYPE_CHECKING:
    from cardnight.desktop.window import Window


class SetupScreen(Screen):
    def __init__(self, shell: "Window", setup: Setup) -> None:
        super().__init__(shell)
        self._game = setup.game
        self._seating = Seating(self, setup.game, setup.players)
        self._rules = HouseRules(self, setup.rules, self._complain)
        self._typed = {"seed": "", "rounds": str(setup.rounds or "")}
        self._complaint = ""

    def build(self) -> QLayout:
        halves = row(self._seating.panel(), self._rules.panel(), gap=14)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        body = column(halves, self._footer(), gap=12)
        body.setStretch(0, 1)
        title = _("Set up {game}").format(game=self._game.name)
        return self.page(title, body, Button(_("See rules"), self._show_rules))

    def _footer(self) -> Panel:
        seed = self._field("seed", _("Deal number"), _("random"), 130)
        set_tip(seed, _("The same number deals the same cards on every machine."))
        rounds = self._game.terms().rounds
        self.first_focus = Button(_("Start"), self._start, "primary")
        self.first_focus.setMinimumWidth(px(150))
        self._problem = Label(self._complaint, "danger", wrap=True)
        line = row(
            Label(_("Deal number")),
            seed,
            Label(rounds),
            self._field("rounds", rounds, _("no limit"), 100),
            STRETCH,
            Button(_("Invite friends"), self._invite),
            self.first_focus,
        )
        line.insertSpacing(2, px(10))
        footer = Panel(column(self._problem, line, margin=12))
        self._problem.setVisible(bool(self._complaint))
        return footer

    def _field(self, key: str, name: str, empty: str, width: int) -> TextField:
        field = TextField(
            name, self._typed[key], lambda text: self._typed.update({key: text}), empty
        )
        field.setFixedWidth(px(width))
        field.returnPressed.connect(self._start)
        return field

    def _chosen(self) -> Setup:
        return Setup(
            self._game,
            self._rules.rules(),
            self._seating.players(),
            seed=_number(self._typed["seed"], _("Deal number"), 0, MAX_SEED),
            rounds=_number(self._typed["rounds"], self._game.terms().rounds, 1, MAX_ROUNDS),
        )

    def _start(self) -> None:
        with self._complaining():
            setup = self._chosen()
            remember_setup(setup)
            self.shell.start(setup)

    def _invite(self) -> None:
        self._seating.make_room_for_guests()
        self.refresh()
        self._start()

    def _show_rules(self) -> None:
        with self._complaining():
            self.shell.open(screens.RulesScreen(self.shell, self._rules.rules()))

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        try:
            yield
        except (Problem, Refused) as problem:
            self._complain(str(problem))

    def _complain(self, sentence: str) -> None:
        self._complaint = sentence
        self._problem.setText(sentence)
        self._problem.setVisible(bool(sentence))
        if sentence:
            announce(self, sentence)


def _number(typed: str, field: str, least: int, most: int) -> int | None:
    return read_number(typed, field, least, most) if typed.strip() else None
