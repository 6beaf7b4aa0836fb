"""The club's link, and who has come in by it, as parts of a page."""

from collections.abc import Sequence
from functools import lru_cache

from cardnight.pages.presenter import Context
from cardnight.scene import Remark, Tone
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


def invitation(context: Context) -> Section:
    """The host is also warned of what may stop a phone, and chooses the address.

    The page answers an edit of `address` with `room.listen_on`.
    """
    room = context.room
    section = Section(_("Scan this with a phone on the same network."), column=0)
    section.invitation = qr_code(room.link) if room.link else None
    if room.host and context.viewer.at_host:
        section.items = tuple(
            Item("", key=warning, remark=Remark(warning, Tone.BAD))
            for warning in room.host.warnings
        )
        addresses, club = room.host.addresses(), room.now.club
        if len(addresses) > 1 and club and club.saved.address in addresses:
            options = tuple(Option(address, address) for address in addresses)
            choice = Choice(club.saved.address, options, key="address", label=_("Network address"))
            section.items += (Item("", key="address", fields=(choice,)),)
    return section


def company(people: Sequence[Person]) -> Item:
    """Their names or, if there are many, their number."""
    names = listed(distinct_names(person.name for person in people))
    if len(people) > _MOST_NAMES:
        names = _("{count} people are here.").format(count=len(people))
    return Item(names, key="company", avatars=tuple(person.avatar for person in people[:5]))
