"""A club's lobby, and its list of people."""

from collections.abc import Iterator

from cardnight.control.club.state import ClubState
from cardnight.control.controller import Controller
from cardnight.control.guests import Visitor
from cardnight.control.standings import as_text, standings
from cardnight.scene import Destination, Offer, Presence, Remark, Tone, commands, learning
from cardnight.scene.pages import Item, Page, Section
from cardnight.table.seats import shown_name
from cardnight.words import _, listed, ngettext, pgettext


def lobby_page(club: ClubState, viewer: Visitor) -> Page:
    person = club.person_of(viewer)
    page = Page(name="club", title="Card Night")
    if person is None and not viewer.is_host:
        return _door(page, club, viewer)
    tables = tuple(_table(n, each.controller, club, viewer) for n, each in club.tables.items())
    nothing = (
        _("Nobody is playing yet.") if club.may_start(viewer) else _("The host starts tables.")
    )
    page.detail = _("Welcome, {name}.").format(name=person.name) if person else ""
    page.sections = (
        *_claims(club, viewer),
        Section(_("Tables"), tables, "" if tables else nothing),
        *_in_the_lobby(club),
    )
    if not club.tonight and club.ledger:
        final = standings(club.ledger, person.name if person else "")
        page.sections += (Section(_("How the last evening ended")), *final)
        page.text = as_text(final)
    page.offers = tuple(_offers(club, viewer))
    return page


def people_page(club: ClubState, viewer: Visitor) -> Page:
    items = tuple(_person(number, club, viewer) for number in club.register.people)
    page = Page(
        name="people", title=pgettext("in a club", "People"), sections=(Section("", items),)
    )
    if viewer.is_host:
        page.sections += (Section(_("For the host"), tuple(_for_the_host(club))),)
    return page


def claim_offer(number: int, club: ClubState) -> Offer:
    name = club.register.people[number].name
    return Offer(
        label=_("Is {name} on a new phone?").format(name=name),
        detail=_(
            "The new phone gets {name}'s seat and results, and the old one is signed out."
        ).format(name=name),
        choices=(
            Offer(label=_("No"), command=commands.AnswerClaim(number, False)),
            Offer(label=_("Yes"), command=commands.AnswerClaim(number, True)),
        ),
    )


def _door(page: Page, club: ClubState, viewer: Visitor) -> Page:
    claimed = next((number for number, by in club.claims.items() if by is viewer), None)
    if claimed is None:
        page.detail = _("Give your name once, and play at any table.")
        page.offers = (Offer(label=_("Come in"), opens=Destination.JOIN),)
    else:
        told = _(
            "{name} is here already. If that is you, say yes on your old phone, or ask the host to."
        )
        page.detail = told.format(name=club.register.people[claimed].name)
        page.offers = (Offer(label=_("Use another name"), opens=Destination.JOIN),)
    return page


def _claims(club: ClubState, viewer: Visitor) -> Iterator[Section]:
    for offer in (claim_offer(number, club) for number in club.claims_for(viewer)):
        yield Section("", (Item(offer.label, offer.detail, offers=offer.choices, marked=True),))


def _table(number: int, table: Controller, club: ClubState, viewer: Visitor) -> Item:
    now, own = table.now, club.table_of(viewer.token)
    setup = now.seated_match.setup
    seated = [
        p
        for seat, p in enumerate(setup.players)
        if seat not in now.open_seats or seat not in now.vacancies
    ]
    offers: tuple[Offer, ...] = ()
    if own is not table:
        offers = (Offer(label=_("Watch"), command=commands.GoToTable(number, False)),)
        if now.vacancies and club.person_of(viewer):
            offers += (Offer(label=_("Join"), command=commands.GoToTable(number, True)),)
        for offer in offers if own and own.now.has_place(viewer) else ():
            offer.confirm, offer.detail = True, _("You leave the table that you are at.")
    free = len(now.vacancies)
    seats = ngettext("{count} seat free", "{count} seats free", free).format(count=free)
    name = now.rules_name or setup.game.rules_name(setup.rules)
    return Item(
        title=_("{game}: {rules}").format(game=setup.game.title(setup.rules), rules=name),
        detail=listed(map(shown_name, seated)),
        avatars=tuple(player.avatar for player in seated),
        figure=Remark(seats, Tone.GOOD) if free else Remark(_("Full"), Tone.QUIET),
        offers=offers,
        marked=own is table,
    )


def _in_the_lobby(club: ClubState) -> Iterator[Section]:
    here = {visitor.token for visitor in club.guests.visitors} - club.register.whereabouts.keys()
    idle = [club.register.people[n] for n, token in club.guests.keys.seats.items() if token in here]
    if idle:
        names, avatars = listed(p.name for p in idle), tuple(p.avatar for p in idle)
        yield Section(_("In the lobby"), (Item(names, avatars=avatars),))


def _offers(club: ClubState, viewer: Visitor) -> Iterator[Offer]:
    yield Offer(label=pgettext("in a club", "People"), command=commands.Open("people"))
    yield Offer(label=_("Standings"), command=commands.Open("standings"))
    yield learning.lessons()
    if club.person_of(viewer):
        yield Offer(label=_("My rounds"), command=commands.Open("rounds"))
    else:
        yield Offer(label=_("Play too"), opens=Destination.JOIN)
    if club.may_start(viewer):
        yield Offer(label=_("Start a table"), command=commands.Plan())


def _person(number: int, club: ClubState, viewer: Visitor) -> Item:
    person, token = club.register.people[number], club.guests.keys.seats[number]
    table = club.table_of(token)
    if club.guests.presence(number) is Presence.AWAY:
        where = _("Away")
    else:
        where = table.setup.game.name if table else _("In the lobby")
    item = Item(person.name, where, (person.avatar,), marked=token == viewer.token)
    if viewer.is_host and not item.marked:
        told = _("{name} loses their seat. Renew the link too, or they can come back.")
        removing = commands.RemovePerson(number)
        item.offers = (
            Offer(_("Remove"), removing, detail=told.format(name=person.name), confirm=True),
        )
    return item


def _for_the_host(club: ClubState) -> Iterator[Item]:
    kept = club.register.host_only
    switch = Offer(_("On") if kept else _("Off"), commands.KeepControl(not kept), chosen=kept)
    yield Item(_("Only I start and run tables"), offers=(switch,))
    asked = (
        (
            _("Renew the link"),
            _("The old link stops working. Guests who are connected get the new one."),
            commands.RenewLink(),
        ),
        (
            _("End the evening"),
            _("Every table ends, and everybody sees the final standings."),
            commands.EndEvening(),
        ),
    )
    for label, detail, command in asked:
        yield Item(label, detail, offers=(Offer(label, command, detail=detail, confirm=True),))
