"""The settings that bear on the terminal. Each is saved as it is changed."""

from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import Title
from cardnight.terminal.menus import MenuItem, choose, choose_value, way_back
from cardnight.words import _
from cardnight.words.settings import setting_choices, setting_name

_SETTINGS = ("language", "speed", "sort", "auto_pass", "show_tracker", "four_colour")


def edit_settings(terminal: Terminal) -> None:
    while setting := choose(terminal, [Title(_("Settings"))], _items(terminal), [way_back()]):
        now, choices = getattr(terminal.settings, setting), setting_choices(setting)
        value = choose_value(terminal, setting_name(setting), choices, now) if choices else not now
        terminal.change_settings(**{setting: value})


def _items(terminal: Terminal) -> list[MenuItem]:
    def item(setting: str, label: str) -> MenuItem:
        now = getattr(terminal.settings, setting)
        shown = setting_choices(setting).get(now) or (_("yes") if now else _("no"))
        return MenuItem(label, setting, (setting,), shown)

    return [
        *(item(setting, setting_name(setting)) for setting in _SETTINGS),
        item("reduced_motion", _("Reduced motion: scroll, never clear the screen")),
        item("dim_unplayable", setting_name("dim_unplayable")),
    ]
