"""The page of a table's customs and seats. Everybody may read it; whoever runs it may change it."""

from collections.abc import Mapping
from typing import Any

from cardnight.control.guests import Visitor
from cardnight.control.kept import CLOCKS
from cardnight.control.offers import offers_about
from cardnight.control.scenes import scene_for
from cardnight.control.situation import Situation
from cardnight.game import LEVELS
from cardnight.scene import Offer, Remark, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.table.seats import kind_of_player
from cardnight.words import _


def table_page(viewer: Visitor | None, now: Situation) -> Page:
    running, scene = now.may_run(viewer), scene_for(viewer, now)
    page = Page(name="table", title=_("Table settings"), sections=(_customs(now, running),))
    if not now.is_hosted:
        return page
    muted = (viewer.token if viewer else "") in now.muting
    flip = Offer(label=_("Show") if muted else _("Hide"), command=commands.Mute(not muted))
    reactions = Item(_("Reactions"), figure=_on_or_off(not muted), offers=(flip,))
    seats = tuple(
        Item(
            title=seat.name,
            detail=seat.attendance or seat.kind,
            avatars=(seat.avatar,),
            offers=_about(number, viewer, now) if running else (),
            marked=number in now.acts_for(viewer),
        )
        for number, seat in enumerate(scene.seats)
    )
    page.sections += (Section(_("Just for you"), (reactions,)), Section(_("Players"), seats))
    players = now.seated_match.setup.players
    runner = _("The host") if now.runner is None else players[now.runner].name
    page.detail = _("{name} runs this table.").format(name=runner)
    return page


def choosing(choices: Mapping[str, commands.Command], chosen: str) -> Offer:
    """A button that shows the present choice, and opens all of them."""
    each = (Offer(label=text, command=it, chosen=text == chosen) for text, it in choices.items())
    return Offer(label=chosen, choices=tuple(each))


def _about(seat: int, runner: Visitor | None, now: Situation) -> tuple[Offer, ...]:
    offers = offers_about(seat, now)
    if now.would_gain_by_folding(runner, [seat]):
        return tuple(offer for offer in offers if isinstance(offer.command, commands.StandIn))
    return offers


def _customs(now: Situation, running: bool) -> Section:
    def item(key: str, value: object, title: str, detail: str, labels: Mapping[Any, str]) -> Item:
        if not running:
            return Item(title, detail, figure=Remark(labels[value]))
        choices = {text: commands.SetCustoms(key, each) for each, text in labels.items()}
        return Item(title, detail, offers=(choosing(choices, labels[value]),))

    customs, switch = now.kept.customs, {True: _("On"), False: _("Off")}
    clocks = {n: _("{seconds} seconds").format(seconds=n) if n else _("Off") for n in CLOCKS}
    at_zero = (
        _("At zero it checks or folds. After two in a row, the player sits out.")
        if now.match.setup.game.chips
        else _("At zero it passes. After two in a row, a bot stands in.")
    )
    coach = _("Advice and odds, for everybody or for nobody.")
    dealing = _("It follows a few seconds after the last one ends.")
    items = [
        item("coach", now.has_coach, _("Coach"), coach, switch),
        item("clock", customs.clock, _("Turn clock"), at_zero, clocks),
        item("auto_deal", customs.auto_deal, _("The next round deals itself"), dealing, switch),
    ]
    if now.is_hosted:
        late, levels = (
            _("A latecomer may take a bot's seat"),
            {n: kind_of_player(n) for n in LEVELS},
        )
        items.append(item("latecomers", customs.latecomers, late, "", switch))
        items.append(item("bot_level", customs.bot_level, _("Bots for open seats"), "", levels))
    return Section(_("For the whole table"), tuple(items))


def _on_or_off(on: bool) -> Remark:
    return Remark(_("On") if on else _("Off"))
