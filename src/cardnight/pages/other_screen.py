"""The code that lets a phone be the same person as this screen."""

from typing import Any

from cardnight.pages.invitation import how_to_scan, qr_code
from cardnight.pages.presenter import Context, Presenter
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Press
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.words import _, paragraph


class OtherScreenPage(Presenter[routes.OtherScreen]):
    """A code is made only by pressing the button, and is forgotten once the page is out of view."""

    follows_club = True

    def __init__(self, route: routes.OtherScreen, context: Context) -> None:
        super().__init__(route, context)
        self._code = ""

    def page(self) -> Page:
        person, room = self.context.person, self.context.room
        title = _("Use my phone too") if self.context.viewer.at_host else _("Use another phone")
        warning = _("Whoever scans it plays as {name}, so show it to nobody else.")
        page = Page("other screen", title)
        if self._code and (club := room.now.club):
            section = Section(how_to_scan(club.reach))
            section.invitation = qr_code(f"{club.link}#code={self._code}")
            if self.context.face == "phone":  # it may be moving out of a chat app's browser
                section.heading = _("Scan this on the other phone, or copy it to another browser.")
                page.text = section.invitation.link
            once = _("It works once, within ten minutes.")
            section.note = paragraph(once, warning.format(name=person.name))
            page.offers = (Offer(_("Make a new code"), Press("code")),)
        else:
            told = _("Scan a code, and the phone has your seat, your results and your lessons.")
            section = Section(items=(Item(person.name, told, avatars=(person.avatar,)),))
            section.style = Style.PLATES
            if room.now.club is None:
                section.note = _("This opens the club, so that phones can come in.")
            page.offers = (Offer(_("Show the code"), Press("code"), main=True),)
        page.sections = (section,)
        return page

    def press(self, key: str, value: Any) -> None:
        room = self.context.room
        if room.now.club is None and self.context.viewer.at_host:
            room.open_club()
        self._code = room.pairing_code(self.context.person).result()

    def cover(self) -> None:
        self._code = ""
