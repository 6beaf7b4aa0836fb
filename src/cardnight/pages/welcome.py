"""Where a guest gives a name and an avatar, or says that they are somebody who is here already."""

import random
from typing import Any

from cardnight.cards import read_cards
from cardnight.live import Claim, ClubState
from cardnight.pages.lookup import open_club
from cardnight.pages.names import avatar_field, name_field, problem_with_name
from cardnight.pages.presenter import Context, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.table import AVATARS, Person, clean_name, name_key
from cardnight.words import Problem, _

_SHOWCASE = read_cards("Jc Qh As Kd 2s")


class WelcomePage(Presenter[routes.Welcome]):
    follows_club = True

    def __init__(self, route: routes.Welcome, context: Context) -> None:
        super().__init__(route, context)
        if context.viewer.person:
            raise Problem(_("You have given a name already. Change it under Settings."))
        worn = {person.avatar for person in open_club(context).people.values()}
        self._avatar = random.choice([n for n in range(AVATARS) if n not in worn] or range(AVATARS))
        self._name = self._problem = ""
        self._namesake: Person | None = None  # a guest whose name was typed
        self._asked_to_be = ""  # the name in their request, until they do something else

    def page(self) -> Page:
        club = open_club(self.context)
        if claim := club.claim_by(self.context.viewer.token):
            return _waiting(claim, club)
        page = Page("welcome", "Card Night", banner=True)
        if self._asked_to_be:
            told = _("Your request to be {name} was refused.")
            page.remark = Remark(told.format(name=self._asked_to_be), Tone.BAD)
        table = club.tables[0] if club.saved.single and club.tables else 0
        page.detail = "" if table else _("Give your name once, and play at any table.")
        page.sections = (*_returning(club), self._form(self._avatars_at(table)))
        page.offers = (
            Offer(_("Take a seat") if table else _("Come in"), Press("join"), main=True),
        )
        if self._namesake:
            label = _("I am {name}").format(name=self._namesake.name)
            page.offers = (Offer(label, Press("claim", self._namesake.id)), *page.offers)
        if table and club.has_open_table:
            page.offers = (Offer(_("Just watch"), Go(routes.AtTable(table))), *page.offers)
        return page

    def edit(self, key: str, value: Any) -> None:
        if key == "avatar":
            self._avatar = int(value)
        elif key == "name":
            self._name, self._problem, self._namesake = value, "", None
        elif value:
            self.press("return", int(value))

    def press(self, key: str, value: Any) -> None:
        room, token = self.context.room, self.context.viewer.token
        if key in ("claim", "return"):
            room.claim(token, value, replaces=key == "claim").result()
        elif key == "join":
            self._join()
        else:
            room.withdraw_claim(token).result()
        claim = open_club(self.context).claim_by(token)
        self._asked_to_be = claim.person.name if claim else ""

    def _form(self, taken: set[int]) -> Section:
        if self._avatar in taken:
            self._avatar = min(set(range(AVATARS)) - taken)
        name = name_field("name", _("Your name"), self._name, self._problem)
        avatar = avatar_field("avatar", _("Choose an avatar"), self._avatar, taken)
        avatar.spread = True
        rows = (Item("", key="name", fields=(name,)), Item(avatar.label, fields=(avatar,)))
        return Section(items=(Item("", key="cards", cards=_SHOWCASE), *rows))

    def _avatars_at(self, table: int) -> set[int]:
        if (found := self.context.room.now.tables.get(table)) is None:
            return set()
        players = found.now.seated_match.setup.players
        return {player.avatar for player in players if player.person or not player.is_guest}

    def _join(self) -> None:
        """A name that is taken may be a guest's own, on a new phone. A profile is never claimed."""
        try:
            name = clean_name(self._name)
            self.context.room.join(self.context.viewer.token, name, self._avatar).result()
        except Refused as refusal:
            self._problem = problem_with_name(refusal)
            if refusal.reason is Reason.REPEATED_NAME:
                member = open_club(self.context).member_named(self._name)
                if member and not member.is_profile:
                    told = _("{name} is here already. Choose another name, unless that is you.")
                    self._namesake, self._problem = member, told.format(name=member.name)


def _returning(club: ClubState) -> list[Section]:
    """A browser is known only at the site where it came in, and a club's site can change."""
    guests = [each for each in club.labelled.values() if not each.is_profile]
    guests.sort(key=lambda guest: name_key(guest.name))
    options = (Option("", _("Choose your name")), *(Option(str(g.id), g.name) for g in guests))
    choice = Choice("", options, key="returning", label=_("Been here before?"))
    return [Section(items=(Item(choice.label, fields=(choice,)),))] if guests else []


def _waiting(claim: Claim, club: ClubState) -> Page:
    told = _("The host, or anybody who is in, can let you in.")
    if claim.person.id in club.people:
        told = _("The host, whoever runs your table or your old phone can say you are {name}.")
    waiting = Item(_("Waiting for a yes"), told.format(name=claim.person.name))
    waiting.avatars = (claim.person.avatar,)
    waiting.remark = Remark(
        _("This phone shows {number}.").format(number=claim.number), Tone.STRONG
    )
    page = Page("waiting", "Card Night", banner=True)
    page.sections = (Section(items=(waiting,), style=Style.PLATES),)
    page.offers = (Offer(_("Use another name"), Press("other_name")),)
    return page
