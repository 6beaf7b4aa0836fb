"""The members of the club, and what only its host can do."""

from typing import Any

from cardnight.live import ClubState, after_or_now
from cardnight.pages.lookup import open_club
from cardnight.pages.presenter import Outcome, Presenter
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Switch
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import Person
from cardnight.words import _, pgettext


class PeoplePage(Presenter[routes.People]):
    follows_club = True

    def page(self) -> Page:
        club = open_club(self.context)
        here_first = sorted(club.labelled.values(), key=lambda each: not club.is_here(each.id))
        items = tuple(self._person(person, club) for person in here_first)
        members = Section(items=items, note="" if items else _("Nobody has come in yet."), column=0)
        page = Page("people", pgettext("in a club", "People"), sections=(members,))
        if self.context.viewer.runs_club:
            page.columns, page.sections = (1, 1), (members, _for_the_host(club, self._ending(club)))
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
        elif key == "call_off":
            room.call_off_ending().result()
        else:
            room.end_evening(at_once=key == "end").result()
            return Go(routes.Friends())
        return None

    def _ending(self, club: ClubState) -> Item:
        open_now = self.context.room.now.tables
        tables = [open_now[number].now for number in club.tables if number in open_now]
        label = _("End the evening")
        told = _("Every table ends, and everybody sees the final standings.")
        if all(now.match.turn is None for now in tables):
            # If a round is dealt meanwhile, it is finished first.
            offer = Offer(label, Press("end_after"), detail=told, confirm=True)
        else:
            offer = after_or_now(label, told, Press("end_after"), Press("end"))
        if any(now.ending and now.ending.evening for now in tables):
            calling_off = Offer(_("Call off the ending"), Press("call_off"))
            return Item(label, _("The evening ends after this round."), offers=(calling_off, offer))
        return Item(label, told, offers=(offer,))

    def _person(self, person: Person, club: ClubState) -> Item:
        name = person.name
        item = Item(name, self._whereabouts(person.id, club), str(person.id))
        item.avatars, item.marked = (person.avatar,), person.id == self.context.person.id
        if self.context.viewer.runs_club:
            told = _("{name} loses their seat. Renew the link too, or they can come back.")
            remove = Offer(_("Remove"), Press("remove", person.id), confirm=True, danger=True)
            remove.detail = told.format(name=name)
            if person.is_profile:
                remove.label = _("Sign out phones")
                remove.detail = _("{name} loses their seat, and their phones are signed out.")
                remove.detail = remove.detail.format(name=name)
            item.offers = (remove,)
        return item

    def _whereabouts(self, person: int, club: ClubState) -> str:
        """Somebody who sits down at the next deal is watching until then."""
        if not club.is_here(person):
            return _("Away")
        number = club.table_of(person) or club.watching.get(person, 0)
        if (table := self.context.room.now.tables.get(number)) is None:
            return _("In the lobby")
        is_seated = table.now.seat_held_by(person) is not None
        told = _("Playing {game}") if is_seated else _("Watching {game}")
        return told.format(game=table.now.match.setup.game.name)


def _for_the_host(club: ClubState, ending: Item) -> Section:
    control = Switch(club.saved.host_only, key="host_only", label=_("Only I start and run tables"))
    told = _("The old link stops working. Guests who are connected get the new one.")
    renewing = Offer(_("Renew the link"), Press("renew"), detail=told, confirm=True)
    items = (Item(control.label, fields=(control,)), Item(renewing.label, told, offers=(renewing,)))
    return Section(_("For the host"), (*items, ending), column=1)
