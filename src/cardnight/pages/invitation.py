"""The club's link, and who has come in by it, as parts of a page."""

from collections.abc import Sequence
from functools import lru_cache

from cardnight.live import Reach, Way
from cardnight.live.hosting import before_sharing
from cardnight.pages.lookup import open_club
from cardnight.pages.presenter import Context
from cardnight.scene import Offer, Remark, Tone
from cardnight.scene.commands import Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Invitation, Item, Section
from cardnight.table import Person, distinct_names
from cardnight.words import _, listed

_MOST_NAMES = 12


@lru_cache(maxsize=4)
def qr_code(link: str) -> Invitation:
    import segno

    rows = segno.make_qr(link).matrix_iter()
    return Invitation(link, tuple("".join(str(int(bool(dark))) for dark in row) for row in rows))


def how_to_scan(reach: Reach) -> str:
    if reach.way in (Way.PROXY, Way.TUNNEL):
        return _("Open this on a phone, anywhere.")
    return _("Scan this with a phone on the same network.")


def invitation(context: Context) -> Section:
    """The host's screen also warns of what may stop a phone, and says how the club is reached.

    The page answers an edit of `address` with `room.listen_on`, and `share` with `room.share`.
    """
    club = open_club(context)
    reach = club.reach
    if reach.way is Way.OPENING:  # the link at home is not the one to copy now
        section = Section(note=_("Getting a link for friends elsewhere…"), column=0)
    else:
        section = Section(how_to_scan(reach), invitation=qr_code(club.link), column=0)
        if reach.is_shared:
            section.note = _("Anybody new needs a yes from somebody who is in.")
    if context.viewer.at_host:
        section.items, section.offers = _for_the_host(reach), _sharing(reach)
    return section


def _for_the_host(reach: Reach) -> tuple[Item, ...]:
    warnings = filter(None, (reach.failure, *reach.warnings))
    items = [Item("", key=warning, remark=Remark(warning, Tone.BAD)) for warning in warnings]
    if reach.way is Way.PROXY:
        told = _("The proxy must lead to {address}, port {port}.")
        told = told.format(address=reach.address, port=reach.place.port)
        items.append(Item("", key="proxy", remark=Remark(told, Tone.QUIET)))
    if len(reach.addresses) > 1:
        options = tuple(Option(address, address) for address in reach.addresses)
        choice = Choice(reach.address, options, key="address", label=_("Network address"))
        items.append(Item(choice.label, key="address", fields=(choice,)))
    return tuple(items)


def _sharing(reach: Reach) -> tuple[Offer, ...]:
    if reach.way is Way.PROXY:
        return ()
    if reach.way is Way.NETWORK:
        offer = Offer(_("Invite friends elsewhere"), Press("share", True), detail=before_sharing())
    else:
        told = _("This link stops working for good, and whoever came in by it is cut off.")
        offer = Offer(_("Stop sharing"), Press("share", False), detail=told)
    offer.confirm, offer.key = reach.way is not Way.OPENING, "e"
    return (offer,)


def company(people: Sequence[Person]) -> Item:
    """Their names or, if there are many, their number."""
    names = listed(distinct_names(person.name for person in people))
    if len(people) > _MOST_NAMES:
        names = _("{count} people are here.").format(count=len(people))
    return Item(names, key="company", avatars=tuple(person.avatar for person in people[:5]))
