"""Whole numbers as they are shown, and as people type them."""

import re
import unicodedata

from cardnight.words.language import Problem, _

_WRITTEN = re.compile(r"[#$]?\s*(\d{1,30}|\d{1,3}([, ]\d{3}){1,9})")


def chips(amount: int) -> str:
    return f"{amount:,}"


def chance_label(chance: float, proved: bool = False) -> str:
    """An estimate is never rounded to a certainty."""
    return f"{chance if proved else min(max(chance, 0.01), 0.99):.0%}"


def place_name(place: int) -> str:
    return (_("1st place"), _("2nd place"), _("3rd place"), _("4th place"), _("5th place"))[
        place - 1
    ]


def read_number(typed: str, field: str, least: int, most: int) -> int:
    """`#12`, `1,000`, `１２`."""
    if written := _WRITTEN.fullmatch(unicodedata.normalize("NFKC", typed).strip()):
        number = int(re.sub(r"\D", "", written[1]))
        if least <= number <= most:
            return number
    wanted = _("{field}: give a whole number from {least} to {most:,}.")
    raise Problem(wanted.format(field=field, least=least, most=most))


def own_chips(amount: str, in_wallet: bool) -> str:
    """A buy-in is no wallet."""
    told = _("Your wallet: {wallet}") if in_wallet else _("Your chips: {wallet}")
    return told.format(wallet=amount)
