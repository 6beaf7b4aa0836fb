"""A table's options and seats, and its link. Everybody may read them; its runner changes them."""

from collections.abc import Mapping
from typing import Any

from cardnight.game import LEVELS
from cardnight.live import LiveTable, TableState, Viewer, offers_about
from cardnight.pages.invitation import company, invitation
from cardnight.pages.lookup import open_club, table_for
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.scene import Offer, Presence, Remark, Tone, routes
from cardnight.scene.commands import Back, Go, SetOption
from cardnight.scene.fields import Choice, Field, Option, Switch
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.clubs import CLOCKS
from cardnight.table.seats import kind_in_full, kind_of_player
from cardnight.words import _
from cardnight.words.settings import setting_name

_TONES = {Presence.OPEN: Tone.QUIET, Presence.HERE: Tone.GOOD, Presence.AWAY: Tone.BAD}


class TableSettingsPage(Presenter[routes.TableSettings]):
    def __init__(self, route: routes.TableSettings, context: Context) -> None:
        super().__init__(route, context)
        self._table = table_for(route.table, context)

    def page(self) -> Page:
        now, viewer = self._table.now, self.context.viewer
        options = Section(_("For the whole table"), _options(now, now.may_run(viewer)), column=0)
        page = Page("table settings", _("Table settings"), sections=(options,))
        if now.is_hosted:
            label = setting_name("show_reactions")
            shown = Switch(self.context.settings.show_reactions, key="show_reactions", label=label)
            own = Section(_("Just for you"), (Item(label, fields=(shown,)),), column=0)
            page.columns, page.sections = (1, 1), (options, own, _seats(self._table, viewer))
            players = now.seated_match.setup.players
            runner = _("The host") if now.runner is None else players[now.runner].name
            page.detail = _("{name} runs this table.").format(name=runner)
        return page

    def edit(self, key: str, value: Any) -> None:
        if key == "show_reactions":
            self.context.change_setting(key, value)
        else:
            command = SetOption(key, int(value) if key == "clock" else value)
            self.context.room.send(self._table.id, command, self.context.viewer).result()


class InvitePage(Presenter[routes.Invite]):
    follows_club = True

    def __init__(self, route: routes.Invite, context: Context) -> None:
        super().__init__(route, context)
        open_club(context)
        self._table = table_for(route.table, context) if route.table else None
        self._was_undealt = self._table is not None and not self._table.now.match.rounds

    def page(self) -> Page:
        club = open_club(self.context)
        page = Page("invite", _("Invite friends"), columns=(2, 3))
        page.sections = (invitation(self.context),)
        if self.context.face == "phone" and (shown := page.sections[0].invitation):
            page.text = shown.link  # the other faces' invitations can be copied
        if table := self._table:
            seats = _seats(table, self.context.viewer)
            if self.context.viewer.at_host and not table.now.has_place(self.context.viewer):
                seats.note = _("This screen is the shared table. It shows public cards only.")
            page.sections += (seats,)
            page.offers = (Offer(_("Go to table"), Go(routes.AtTable(table.id)), main=True),)
        elif here := [person for person in club.labelled.values() if club.is_here(person.id)]:
            page.sections += (Section(_("Who is here"), (company(here),), column=1),)
        else:
            page.sections += (Section(note=_("Nobody has come in yet."), column=1),)
        return page

    def edit(self, key: str, value: Any) -> None:
        self.context.room.listen_on(value)

    def press(self, key: str, value: Any) -> None:
        self.context.room.share(value)

    def onward(self) -> Outcome:
        """The page gives way to the table once the guests are all ready and have dealt."""
        is_dealt = self._was_undealt and self._table and self._table.now.match.rounds
        return Back() if is_dealt or self.context.room.now.club is None else None


def _seats(table: LiveTable, viewer: Viewer) -> Section:
    now, scene = table.now, table.scene(viewer)
    items = []
    for number, (seat, player) in enumerate(zip(scene.seats, now.match.setup.players, strict=True)):
        item = Item(seat.name, key=f"seat {number}", avatars=(seat.avatar,))
        if seat.presence:
            item.remark = Remark(seat.attendance, _TONES[seat.presence])
        else:
            item.detail = kind_in_full(player.kind)
        item.offers = offers_about(number, viewer, now)
        item.marked = number in now.acts_for(viewer)
        items.append(item)
    return Section(_("Players"), tuple(items), caption=scene.watchers, column=1)


def _options(now: TableState, is_running: bool) -> tuple[Item, ...]:
    def item(key: str, value: Any, label: str, note: str = "", of: Mapping[Any, str] = {}) -> Item:
        field: Field = Switch(value, key=key, label=label)
        if of:
            choices = tuple(Option(str(each), text) for each, text in of.items())
            field = Choice(str(value), choices, key=key, label=label)
        if is_running:
            return Item(label, note, fields=(field,))
        return Item(label, note, figure=Remark((of or {True: _("On"), False: _("Off")})[value]))

    options, dealing = now.options, _("It follows a few seconds after the last one ends.")
    clocks = {n: _("{seconds} seconds").format(seconds=n) if n else _("Off") for n in CLOCKS}
    items: tuple[Item, ...] = (
        item(
            "coach", now.has_coach, _("Coach"), _("Advice and odds, for everybody or for nobody.")
        ),
        item("clock", options.clock, _("Turn clock"), now.match.setup.game.terms().timeout, clocks),
        item("auto_deal", options.auto_deal, _("The next round deals itself"), dealing),
    )
    if len(now.match.setup.local_seats) > 1:
        without = _("Without it, the screen simply turns to the next player's cards.")
        items += (item("curtain", options.curtain, _("A curtain between turns"), without),)
    if not now.is_hosted:
        return items
    levels = {level: kind_of_player(level) for level in LEVELS}
    return (
        *items,
        item("latecomers", options.latecomers, _("A latecomer may take a bot's seat")),
        item("bot_level", options.bot_level, _("Bots for open seats"), of=levels),
    )
