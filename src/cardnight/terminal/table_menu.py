"""What can be typed at any prompt of a table: its lesser buttons, its menu, and the way out."""

from functools import partial

from cardnight.scene import Scene, commands, routes
from cardnight.terminal.glossary import show_terms
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Title
from cardnight.terminal.menus import MenuItem, choose, page_through, tool, way_back
from cardnight.terminal.offers import take
from cardnight.terminal.session import Session
from cardnight.words import _

IN_ADVANCE_KEY = "e"
# Lesser buttons come and go, so each kind has a key of its own, which is no move of either game.
_BUTTON_KEYS: dict[type, str] = {
    commands.InAdvance: IN_ADVANCE_KEY,
    commands.Nudge: "n",
    commands.PlayOn: "w",
    commands.Pause: "z",
    commands.Back: "t",
    commands.Go: "n",  # a puzzle's Next, where there is nobody to nudge
}
_QUESTION_KEY = "y"
# These entries of the menu can be typed without opening it.
_ROUTE_KEYS: dict[type, str] = {
    routes.Invite: "i guests invite link",
    routes.Rules: "rules",
    routes.Settings: "settings",
}


class TableMenu:
    def __init__(self, session: Session) -> None:
        self._session, self._terminal = session, session.terminal

    def buttons(self, scene: Scene) -> list[MenuItem]:
        told = _("{name}: {status}")
        return [
            tool(
                offer.key or _BUTTON_KEYS.get(type(offer.command), _QUESTION_KEY),
                told.format(name=offer.label, status=_("On")) if offer.chosen else offer.label,
                partial(take, self._session, offer),
            )
            for offer in scene.aids
        ]

    def tools(self, scene: Scene) -> list[MenuItem]:
        return [*self.buttons(scene), tool("m menu more", _("Menu"), partial(self._show, scene))]

    def unlisted_tools(self, scene: Scene) -> list[MenuItem]:
        """They are listed in the menu, and answer to their keys at the table as well."""
        return [entry for entry in self._entries(scene) if entry.keys]

    def log_tool(self, scene: Scene) -> MenuItem:
        return tool(
            "l log", _("Log"), partial(page_through, self._terminal, scene.title, scene.log)
        )

    def way_out(self, scene: Scene, q_is_a_queen: bool = False) -> MenuItem:
        keys = "x leave back lobby quit exit" + ("" if q_is_a_queen else " q")
        going = partial(self._session.send, commands.Back())
        if scene.guide or self._session.is_in_club:
            return tool(keys, _("Back"), going)
        return tool(keys, _("Leave"), going, _("Leave. The match is saved."))

    def _entries(self, scene: Scene) -> list[MenuItem]:
        session = self._session
        entries = [
            tool(
                _ROUTE_KEYS.get(type(offer.route), ""),
                offer.label,
                partial(take, session, offer),
            )
            for offer in filter(None, [*scene.menu, scene.conceal])
            if not isinstance(offer.command, commands.Back)  # it would read as this menu's own
        ]
        if scene.tracker:
            flip = commands.ChangeSetting("show_tracker", not self._terminal.settings.show_tracker)
            entries.append(tool("g gone tracker", _("Cards gone"), partial(session.send, flip)))
        if book := session.screen.rulebook:
            terms = partial(show_terms, self._terminal, book, scene)
            entries.append(tool("words glossary ??", _("Words on the table"), terms))
        return entries

    def _show(self, scene: Scene) -> None:
        """One's turn, if it comes meanwhile, closes it."""
        session, table = self._session, self._session.table

        def is_due() -> bool:
            now = session.scene
            return session.table != table or (now.own_turn and now.moment != scene.moment)

        session.note_shown(None)
        entries = self._entries(scene)
        try:
            action = choose(self._terminal, [Title(_("Menu"))], entries, [way_back()], is_due)
        except Overtaken:
            self._terminal.forget_typing()
            raise
        if action:
            action()
