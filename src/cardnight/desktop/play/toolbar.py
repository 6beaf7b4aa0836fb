"""The strip over the felt: the way out, the round, one menu and one help."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardnight.desktop.icons import IconButton
from cardnight.desktop.offers import ask_about
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import Actions
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import ElidedLabel, Label, column, row, set_tip
from cardnight.scene import Offer, commands, routes
from cardnight.words import _


class Toolbar(QWidget):
    def __init__(
        self, model: TableModel, look_up: Callable[[], None], list_keys: Callable[[], None]
    ) -> None:
        super().__init__()
        self._model = model
        self.keyed: Actions = {
            "back": lambda: self._take(model.scene.back),
            "menu": lambda: self._take(Offer(_("Table"), choices=tuple(self._menu()))),
            "rules": lambda: self._take(self._way_to(routes.Rules)),
            "settings": lambda: self._take(self._way_to(routes.Settings)),
            "terms": look_up,
            "keys": list_keys,
            "undo": partial(model.connection.send, commands.Undo()),
            "conceal": self._hide_cards,
            "log": partial(self._flip, "show_log"),
            "tracker": partial(self._flip, "show_tracker"),
            "mute": partial(self._flip, "muted"),
        }
        self._title, self._facts = Label(role="heading"), ElidedLabel(role="muted")
        self.deal_clock = Label(role="section")
        self._back = IconButton("back", _("Back"), self._click_back, worded=True)
        self._undo = IconButton("undo", _("Undo"), self.keyed["undo"], worded=True)
        self._conceal = IconButton("hide", _("Hide my cards"), self._hide_cards, worded=True)
        menu = IconButton("menu", _("Table"), self.keyed["menu"], worded=True)
        helping = IconButton("question", _("Help"), self._show_help, worded=True)
        tools = row(self._undo, self._conceal, menu, helping, gap=2)
        line = row(self._back, self._title, self._facts, self.deal_clock, tools, gap=12)
        line.setStretch(2, 1)
        line.setContentsMargins(px(6), px(4), px(8), 0)
        tools_line, self._highlights = QWidget(), Label(role="section")
        tools_line.setLayout(line)
        tools_line.setFixedHeight(px(44))
        self._highlights.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._highlights.hide()
        self.setLayout(column(tools_line, self._highlights, gap=0))
        self.setFixedHeight(px(44))

    def refresh(self) -> None:
        scene = self._model.scene
        self._title.setText(scene.title)
        self._facts.setText("  ·  ".join(filter(None, (*scene.facts, scene.watchers))))
        set_tip(self._facts, self._facts.text())
        self._highlights.setText("  ·  ".join(scene.highlights))
        self._highlights.setVisible(bool(scene.highlights))
        self.setFixedHeight(px(64 if scene.highlights else 44))
        self._back.setHidden(scene.back is None)
        self._undo.setHidden(scene.undo is None)
        self._undo.setEnabled(bool(scene.undo))
        self._conceal.setHidden(scene.conceal is None or scene.conceal in scene.offers)

    def _menu(self) -> Iterator[Offer]:
        scene, settings = self._model.scene, self._model.settings
        yield from (each for each in scene.menu if not isinstance(each.route, routes.Rules))
        if not (scene.guide and scene.guide.with_past):  # which shows both already
            yield Offer(_("Log"), commands.Press("log"), chosen=settings.show_log)
            if scene.tracker:
                shown = settings.show_tracker
                yield Offer(_("Cards gone"), commands.Press("tracker"), chosen=shown)
        yield Offer(_("Mute"), commands.Press("mute"), chosen=settings.muted)

    def _show_help(self) -> None:
        choices = (
            self._way_to(routes.Rules),
            Offer(_("Look up a word"), commands.Press("terms")),
            Offer(_("Keyboard shortcuts"), commands.Press("keys")),
        )
        self._take(Offer(_("Help"), choices=tuple(filter(None, choices))))

    def _way_to(self, route: type) -> Offer | None:
        return next((o for o in self._model.scene.menu if isinstance(o.route, route)), None)

    def _take(self, offer: Offer | None) -> None:
        if offer and (screen := self.parentWidget()):
            ask_about(screen, offer, self._send)

    def _send(self, command: commands.Command) -> None:
        """A table's own offers hold no `Press`, so one names an action of this strip."""
        if isinstance(command, commands.Press):
            self.keyed[command.key]()
        else:
            self._model.connection.send(command)

    def _click_back(self) -> None:
        if not self._model.connection.is_slip():  # a page's Back was in the same place
            self._take(self._model.scene.back)

    def _hide_cards(self) -> None:
        if (offer := self._model.scene.conceal) and offer.command:
            self._model.connection.press(offer.command)

    def _flip(self, setting: str) -> None:
        model = self._model
        model.connection.change_setting(setting, not getattr(model.settings, setting))
