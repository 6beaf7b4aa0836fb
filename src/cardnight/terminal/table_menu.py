"""The menu that can be opened at any prompt of a table."""

from collections.abc import Callable, Sequence
from functools import partial

from cardnight.control import Controller
from cardnight.scene import Offer
from cardnight.terminal.follower import Follower
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Title
from cardnight.terminal.menus import MenuItem, choose, tool, way_back
from cardnight.terminal.rules import show_rules, show_terms
from cardnight.terminal.settings import edit_settings
from cardnight.words import _


class TableMenu:
    def __init__(
        self,
        follower: Follower,
        controller: Controller,
        take: Callable[[Offer], None],
        host_tools: Sequence[MenuItem],
    ) -> None:
        self.take = take
        self._follower, self._terminal, self._controller = follower, follower.terminal, controller
        self._host_tools = host_tools

    def tools(self) -> list[MenuItem]:
        return [tool("m menu more", _("Menu"), self._show)]

    def other_tools(self) -> list[MenuItem]:
        """They are listed in the menu, and answer to their keys at the table as well."""
        rules = partial(show_rules, self._terminal, self._controller.setup.rules)
        gone = tool("g gone tracker", _("Cards gone"), self._track)
        return [
            *self._host_tools,
            *([gone] if self._follower.scene.tracker else []),
            tool("rules", _("See rules"), rules),
            tool("words glossary ??", _("Words on the table"), self._show_terms),
            tool("settings", _("Settings"), self._edit_settings),
        ]

    def _show(self) -> None:
        """One's turn, if it comes meanwhile, closes it."""
        follower, scene = self._follower, self._follower.scene
        # An exercise's only entry is a Back that has its own key, and would read as this menu's.
        offered = [] if scene.guide else [*scene.menu, *filter(None, [scene.conceal])]
        offers = [MenuItem(each.label, partial(self.take, each)) for each in offered]

        def is_due() -> bool:
            now = follower.scene
            has_moved = follower.table is not self._controller
            return has_moved or (now.own_turn and now.moment != scene.moment)

        follower.note_shown(None)
        items = [*offers, *self.other_tools()]
        try:
            deed = choose(self._terminal, [Title(_("Menu"))], items, [way_back()], is_due)
        except Overtaken:
            self._terminal.forget_typing()
            raise
        if deed:
            deed()

    def _show_terms(self) -> None:
        show_terms(self._terminal, self._controller.setup.rules, self._follower.scene)

    def _track(self) -> None:
        self._terminal.change_settings(show_tracker=not self._terminal.settings.show_tracker)

    def _edit_settings(self) -> None:
        edit_settings(self._terminal)
        self._follower.follow_settings()
