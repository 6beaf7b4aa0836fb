"""The club: its link, its tables, who is here, and tonight's standings."""

from typing import Any

from cardnight.games import GAMES
from cardnight.live import ClubState, TableState
from cardnight.pages import standings
from cardnight.pages.invitation import company, invitation
from cardnight.pages.league import league_offer
from cardnight.pages.lookup import open_club
from cardnight.pages.presenter import Outcome, Presenter
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.store.evenings import Evening
from cardnight.store.saved_rules import rules_title
from cardnight.table.seats import shown_name
from cardnight.words import _, listed, ngettext, pgettext

_RECENT_EVENINGS = 4


class FriendsPage(Presenter[routes.Friends]):
    follows_club = True

    def page(self) -> Page:
        viewer = self.context.viewer
        if viewer.at_host and self.context.room.now.club is None:
            return self._closed()
        club = open_club(self.context)
        sections = [self._tables(club), *self._in_the_lobby(club)]
        latest = next(iter(self.context.store.evenings(club.saved.id, 1)), None)
        results = self._results(latest, club) if latest else ()
        page = Page("friends", _("Friends"), offers=self._offers(club))
        page.sections = (*sections, *results)
        if latest and not club.saved.evening:  # the standings are final
            page.text = standings.as_text(standings.evening_label(latest), results)
        if viewer.at_host:
            for section in page.sections:
                section.column = 1
            page.columns, page.sections = (1, 2), (invitation(self.context), *page.sections)
            # A single table's club closes when the host leaves that table.
            page.tools = () if club.saved.single else (self._closing(),)
        else:
            page.tools = (Offer(_("Invite friends"), Go(routes.Invite()), icon="add"),)
        return page

    def edit(self, key: str, value: Any) -> None:
        self.context.room.listen_on(value)

    def press(self, key: str, value: Any) -> Outcome:
        room = self.context.room
        if key == "open":
            room.open_club()
        elif key == "share":
            room.share(value)
        elif key == "close":
            room.close_club()
        else:
            room.sit(value, self.context.viewer).result()
            return Go(routes.AtTable(value))
        return None

    def _closed(self) -> Page:
        """Nothing listens on the network until the host asks."""
        told = _("Friends scan one code, and play at any table on their phones.")
        opening = Offer(_("Invite friends"), Press("open"), main=True, key="i")
        plate = Item(_("Play with friends"), told, avatars=(0, 1, 2, 3), offers=(opening,))
        page = Page("friends closed", _("Friends"))
        page.sections = (Section(items=(plate,), style=Style.PLATES, column=0),)
        if evenings := standings.visible_evenings(self.context, _RECENT_EVENINGS + 1):
            items = (standings.evening_item(it, self.context) for it in evenings[:_RECENT_EVENINGS])
            earlier = Section(_("Earlier evenings"), tuple(items), column=1)
            if len(evenings) > _RECENT_EVENINGS:
                earlier.offers = (Offer(_("Every evening"), Go(routes.Evenings()), key="e"),)
            if (club := self.context.store.main_club()) and self.context.store.evenings(club, 1):
                earlier.offers += (league_offer(),)
            page.columns, page.sections = (1, 1), (*page.sections, earlier)
        return page

    def _tables(self, club: ClubState) -> Section:
        open_now, own = self.context.room.now.tables, club.table_of(self.context.person.id)
        in_use = (n for n in club.tables if n in open_now and not _is_done(open_now[n].now))
        numbers = sorted(in_use, key=lambda n: n != own)
        items = tuple(self._table(number, open_now[number].now, own) for number in numbers)
        may_start = club.may_start(self.context.viewer)
        nothing = _("Nobody is playing yet.") if may_start else _("The host starts tables.")
        return Section(_("Tables"), items, "" if items else nothing)

    def _table(self, number: int, now: TableState, own: int | None) -> Item:
        setup, free = now.seated_match.setup, len(now.vacancies)
        empty = set(now.open_seats) & set(now.vacancies)
        seated = [player for seat, player in enumerate(setup.players) if seat not in empty]
        seats = ngettext("{count} seat free", "{count} seats free", free).format(count=free)
        item = Item(
            rules_title(setup.rules),
            listed(map(shown_name, seated)),
            str(number),
            tuple(player.avatar for player in seated),
            figure=Remark(seats, Tone.GOOD) if free else Remark(_("Full"), Tone.QUIET),
            marked=number == own,
        )
        has_seat = now.has_seat_for(self.context.person.id)
        if now.match.is_closed_to_newcomers:
            item.figure = Remark(_("Your seat is kept") if has_seat else _("Under way"), Tone.QUIET)
        going = Go(routes.AtTable(number))
        if number == own:
            item.offers = (Offer(_("Back to your table"), going, main=True, key="b"),)
            return item
        join = Offer(_("Join"), Press("join", number))
        if own:
            join.confirm, join.detail = True, _("You leave the table that you are at.")
        item.offers = (Offer(_("Watch"), going), *([join] if has_seat else []))
        return item

    def _in_the_lobby(self, club: ClubState) -> list[Section]:
        busy = {*club.places, *(id for id, table in club.watching.items() if table in club.tables)}
        idle = [p for p in club.labelled.values() if club.is_here(p.id) and p.id not in busy]
        return [Section(_("In the lobby"), (company(idle),))] if idle else []

    def _results(self, latest: Evening, club: ClubState) -> tuple[Section, ...]:
        """An evening's standings stay in view until a round of the next one is finished."""
        rounds = self.context.store.results(evening=latest.id)
        sections = standings.summary(rounds, self.context.person.id)
        is_tonight = latest.id == club.saved.evening
        for section in sections:
            if section.heading in (game.name for game in GAMES):
                section.caption = _("Tonight") if is_tonight else standings.date_of(latest)
        return sections

    def _offers(self, club: ClubState) -> tuple[Offer, ...]:
        offers = [
            Offer(pgettext("in a club", "People"), Go(routes.People()), key="w"),
            Offer(_("Standings"), Go(routes.Standings()), key="s"),
        ]
        if not club.saved.single:
            offers.append(league_offer())
        if club.may_start(self.context.viewer) and not club.saved.single:
            starting = Offer(_("Start a table"), Go(routes.SetUp(for_friends=True)))
            starting.main = not club.table_of(self.context.person.id)
            offers.append(starting)
        return tuple(offers)

    def _closing(self) -> Offer:
        closing = Offer(_("Close the club"), Press("close"), icon="power", key="c")
        if any(it.connected and not it.at_host for it in self.context.room.now.viewers.values()):
            told = _("Guests cannot play until you host again. The link and the tables are kept.")
            closing.confirm, closing.detail = True, told
        return closing


def _is_done(now: TableState) -> bool:
    """It stays open only for as long as somebody is reading its final screen."""
    return now.match.over and not now.places
