"""The settings in words, for every face."""

from cardnight.words.language import LANGUAGES, N_, SYSTEM, _

_NAMES = {
    "language": N_("Language"),
    "speed": N_("Speed"),
    "reduced_motion": N_("Reduced motion"),
    "volume": N_("Volume"),
    "muted": N_("Mute"),
    "vibration": N_("Vibration"),
    "four_colour": N_("Four-colour deck"),
    "felt": N_("Felt"),
    "full_screen": N_("Full screen"),
    "sort": N_("Sort my hand"),
    "dim_unplayable": N_("Dim the cards that I cannot play"),
    "auto_pass": N_("Pass for me when I have no play"),
    "tutor": N_("Tutor: stop me before a mistake"),
    "show_log": N_("Show the log of the round"),
    "show_tracker": N_("Show the cards that have gone"),
    "show_reactions": N_("Show reactions"),
}


def setting_name(setting: str) -> str:
    return _(_NAMES[setting])


def setting_choices(setting: str) -> dict[str, str]:
    """Each value with its label; none for a switch or the volume."""
    return {
        "language": {SYSTEM: _("As the system"), **LANGUAGES},
        "speed": {
            "relaxed": _("Relaxed"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        },
        "felt": {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine")},
        "sort": {"rank": _("By rank"), "suit": _("By suit")},
    }.get(setting, {})
