"""What hosting adds to the terminal: a link with its QR code, and the standings at the end."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from rich.segment import Segment, SegmentLines

from cardnight.scene import Offer, commands, routes
from cardnight.scene.pages import Invitation, Page
from cardnight.terminal.console import Terminal
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Block, Line, Title, side_by_side
from cardnight.terminal.menus import MenuItem, tool
from cardnight.terminal.offers import take
from cardnight.terminal.qr import QrCode
from cardnight.terminal.session import Session
from cardnight.terminal.table import has_people
from cardnight.words import _

_NARROWEST_BESIDE = 28
_GAP = 2


class InvitationView:
    """Shows a page, with its QR code if it has one. The link is on a line of its own, to copy."""

    def __init__(self, session: Session) -> None:
        self._session, self._terminal = session, session.terminal
        self._first_scene = session.screen.scene

    def fitted(self, page: Page) -> Page:
        """The club's tables need the whole screen, so its link is shown first, on another."""
        invitation, session = _invitation_of(page), self._session
        is_clubs = isinstance(session.screen.trail[-1], routes.Friends)
        if invitation is None or not (is_clubs and self._terminal.clears):
            return page
        if invitation.link != session.link_shown:
            session.send(commands.Go(routes.Invite()))
            raise Overtaken
        return replace(page, sections=tuple(each for each in page.sections if not each.invitation))

    def width_beside(self, page: Page) -> int:
        """The room for the rest of the page."""
        code = self._code(page) if self._terminal.clears else []
        room = self._terminal.width - max(map(Segment.get_line_length, code), default=0) - _GAP
        return room if code and room >= _NARROWEST_BESIDE else self._terminal.width

    def show(self, page: Page, title: Title, blocks: Sequence[Block]) -> None:
        terminal, width = self._terminal, self.width_beside(page)
        if (invitation := _invitation_of(page)) is None:
            terminal.show(title, *blocks)
            return
        code, rest = self._code(page), terminal.lines_for(*blocks, width=width)
        lines = side_by_side(code, rest, _GAP) if width < terminal.width else code + rest
        terminal.show(title, SegmentLines(lines, new_lines=True))
        self._say_link(invitation)

    def print_if_new(self, page: Page, title: Title, is_first: bool) -> bool:
        """Where screens follow each other, the code comes once, above the rest."""
        invitation = _invitation_of(page)
        is_asked_for = not isinstance(self._session.screen.trail[-1], routes.Friends)
        if invitation is None or (
            invitation.link == self._session.link_shown and not (is_asked_for and is_first)
        ):
            return False
        self._terminal.show(title, SegmentLines(self._code(page), new_lines=True))
        self._say_link(invitation)
        return True

    def is_done(self) -> bool:
        """Where nobody may be there to press Enter, a printed link gives way to its table."""
        screen, first = self._session.screen, self._first_scene
        if self._terminal.clears or not isinstance(route := screen.trail[-1], routes.Invite):
            return False
        if not (route.table and first and screen.scene):
            return True
        return screen.scene.moment != first.moment or not has_people(first)

    def move_on_if_done(self, page: Page) -> None:
        if self.is_done():
            self._session.send(commands.Back(page.name))
            raise Overtaken

    def _say_link(self, invitation: Invitation) -> None:
        self._terminal.say_unbroken(invitation.link, "bold")
        self._session.link_shown = invitation.link

    def _code(self, page: Page) -> list[Line]:
        invitation, terminal = _invitation_of(page), self._terminal
        if invitation is None:
            return []
        return terminal.lines_for(QrCode(invitation.code, terminal.height - 1))


def club_keys(session: Session) -> list[MenuItem]:
    """On any page of an open club, they show its link, and close it."""
    if not session.is_in_club:
        return []
    link = tool("i link", _("Invite friends"), partial(session.send, commands.Go(routes.Invite())))
    closing = tool("c", _("Close the club"), partial(_close_club, session))
    return [closing] if isinstance(session.screen.trail[-1], routes.Invite) else [link, closing]


def _close_club(session: Session) -> None:
    session.send(commands.Go(routes.Friends()))
    parts = (*page.tools, *page.offers) if (page := session.screen.page) else ()
    if closing := next((it for it in parts if isinstance(it, Offer) and it.key == "c"), None):
        take(session, closing)


def print_standings(terminal: Terminal, page: Page | None) -> None:
    """As hosting ends. No screen that follows wipes them."""
    if page and page.text:
        terminal.forget_typing()
        terminal.say("", Title(page.title))
        print_to_copy(terminal, page.text)
        terminal.keep_screen()


def print_to_copy(terminal: Terminal, words: str) -> None:
    for line in words.splitlines():
        terminal.say_unbroken(line)


def _invitation_of(page: Page) -> Invitation | None:
    return next((section.invitation for section in page.sections if section.invitation), None)
