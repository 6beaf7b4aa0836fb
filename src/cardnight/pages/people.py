"""The members of the club, and what only its host can do."""

from typing import Any

from cardnight.live import ClubState
from cardnight.pages.lookup import open_club
from cardnight.pages.presenter import Outcome, Presenter
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Switch
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import Person
from cardnight.table.players import distinct_names
from cardnight.words import _, pgettext


class PeoplePage(Presenter[routes.People]):
    follows_club = True

    def page(self) -> Page:
        club = open_club(self.context)
        people = list(club.people.values())
        named = zip(people, distinct_names(person.name for person in people), strict=True)
        here_first = sorted(named, key=lambda each: not club.is_here(each[0].id))
        items = tuple(self._person(person, name, club) for person, name in here_first)
        members = Section(items=items, note="" if items else _("Nobody has come in yet."), column=0)
        page = Page("people", pgettext("in a club", "People"), sections=(members,))
        if self.context.viewer.at_host:
            page.columns, page.sections = (1, 1), (members, _for_the_host(club))
        return page

    def edit(self, key: str, value: Any) -> None:
        self.context.room.keep_control(value).result()

    def press(self, key: str, value: Any) -> Outcome:
        room = self.context.room
        if key == "remove":
            room.remove(value).result()
        elif key == "renew":
            room.renew_link().result()
            self.context.tell(_("The link is renewed."))
        else:
            room.end_evening().result()
            return Go(routes.Friends())
        return None

    def _person(self, person: Person, name: str, club: ClubState) -> Item:
        table = self.context.room.now.tables.get(club.table_of(person.id) or 0)
        where = table.now.match.setup.game.name if table else _("In the lobby")
        item = Item(name, where if club.is_here(person.id) else _("Away"), str(person.id))
        item.avatars, item.marked = (person.avatar,), person.id == self.context.person.id
        if self.context.viewer.at_host:
            told = _("{name} loses their seat. Renew the link too, or they can come back.")
            remove = Offer(_("Remove"), Press("remove", person.id), confirm=True, danger=True)
            remove.detail = told.format(name=name)
            if person.is_profile:
                remove.label = _("Sign out phones")
                remove.detail = _("{name} loses their seat, and their phones are signed out.")
                remove.detail = remove.detail.format(name=name)
            item.offers = (remove,)
        return item


def _for_the_host(club: ClubState) -> Section:
    control = Switch(club.saved.host_only, key="host_only", label=_("Only I start and run tables"))
    renewing = _("The old link stops working. Guests who are connected get the new one.")
    ending = _("Every table ends, and everybody sees the final standings.")
    offers = (
        Offer(_("Renew the link"), Press("renew"), detail=renewing, confirm=True),
        Offer(_("End the evening"), Press("end"), detail=ending, confirm=True),
    )
    items = (Item(offer.label, offer.detail, offers=(offer,)) for offer in offers)
    return Section(_("For the host"), (Item(control.label, fields=(control,)), *items), column=1)
