"""A scene's or a page's offers, as choices of a menu, and what taking one asks for."""

from collections.abc import Callable, Sequence
from functools import partial

from cardnight.scene import Destination, Offer, commands
from cardnight.store.settings import regulars
from cardnight.table import AVATARS, clean_name
from cardnight.table.seats import avatar_name
from cardnight.terminal.follower import Follower
from cardnight.terminal.layout import Block, Title, text
from cardnight.terminal.menus import MenuItem, choose, choose_value, confirm, tool, way_back
from cardnight.words import _

IN_ADVANCE_KEY = "e"
# Aids come and go, so each kind has a key of its own, and one that is no move of either game.
_AID_KEYS: dict[type, str] = {
    commands.InAdvance: IN_ADVANCE_KEY,
    commands.Nudge: "n",
    commands.PlayOn: "w",
    commands.Pause: "z",
    commands.Back: "t",
    commands.Study: "w",
}
_QUESTION_KEY = "y"


def take(follower: Follower, offer: Offer, title: Title | None = None) -> Offer | None:
    """Ask what it needs, and send its command. Returns the offer taken; None if they back out."""
    terminal = follower.terminal
    if offer.choices:
        chosen = _choice_of(follower, offer, title or Title(offer.label))
        return chosen and take(follower, chosen)
    if offer.confirm and not confirm(terminal, offer.detail):
        return None
    if offer.command is not None:
        follower.send(offer.command)
    if offer.opens is Destination.JOIN:
        _give_name(follower)
    return offer


def aid_tools(aids: Sequence[Offer], taking: Callable[[Offer], object]) -> list[MenuItem]:
    return [
        tool(_AID_KEYS.get(type(aid.command), _QUESTION_KEY), _marked(aid), partial(taking, aid))
        for aid in aids
    ]


def _marked(offer: Offer) -> str:
    told = _("{name}: {status}")
    return told.format(name=offer.label, status=_("On")) if offer.chosen else offer.label


def _choice_of(follower: Follower, offer: Offer, title: Title) -> Offer | None:
    others = [each for each in offer.choices if not each.chosen]
    if len(offer.choices) == 2 and len(others) == 1:
        return others[0]
    items = [
        MenuItem(each.label, each, detail=_("(now)") if each.chosen else each.detail)
        for each in offer.choices
    ]
    above: list[Block] = [title, *([text(offer.detail, "dim")] if offer.detail else [])]
    chosen: Offer | None = choose(follower.terminal, above, items, [way_back()])
    return chosen


def _give_name(follower: Follower) -> None:
    terminal, usual = follower.terminal, regulars()[:1]
    tip = _("Enter goes back.")
    if usual:
        tip = _("Enter plays as {name}.").format(name=usual[0].name)
    terminal.say(text(tip, "dim"))
    if name := terminal.ask(lambda typed: typed and clean_name(typed), _("Name")):
        animals = {avatar: avatar_name(avatar) for avatar in range(AVATARS)}
        follower.send(commands.Sit(name, choose_value(terminal, _("Avatar"), animals, 0)))
    elif usual:
        follower.send(commands.Sit(usual[0].name, usual[0].avatar))
