"""What hosting adds to the terminal: a link with its QR code, and the standings at the end."""

from collections.abc import Sequence
from functools import partial

from rich.segment import Segment, SegmentLines

from cardnight.scene import commands, routes
from cardnight.scene.pages import Invitation, Page
from cardnight.terminal.console import Terminal
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Block, Line, Title, side_by_side
from cardnight.terminal.menus import MenuItem, tool
from cardnight.terminal.offers import take
from cardnight.terminal.qr import QrCode
from cardnight.terminal.session import Session

_NARROWEST_BESIDE = 28
_GAP = 2
_CLOSING_KEY = "c"


class InvitationView:
    """Shows a page, with its QR code if it has one. The link is on a line of its own, to copy."""

    def __init__(self, session: Session) -> None:
        self._session, self._terminal = session, session.terminal
        self._first_scene = session.screen.scene
        self._printed_link = ""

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
        terminal.say_unbroken(invitation.link, "bold")

    def print_if_new(self, page: Page, title: Title) -> bool:
        """Where screens follow each other, the code comes once, above the rest."""
        invitation = _invitation_of(page)
        if invitation is None or invitation.link == self._printed_link:
            return False
        self._printed_link = invitation.link
        self._terminal.show(title, SegmentLines(self._code(page), new_lines=True))
        self._terminal.say_unbroken(invitation.link, "bold")
        return True

    def is_done(self, page: Page) -> bool:
        """Whether a link has been shown for long enough, and what lies under it is wanted."""
        screen, first = self._session.screen, self._first_scene
        route = screen.trail[-1]
        if not (isinstance(route, routes.Invite) and _invitation_of(page)):
            return False
        if not (route.table and first and screen.scene):
            return not self._terminal.clears
        has_moved = screen.scene.moment != first.moment
        if self._terminal.clears:
            return has_moved and not first.number
        return has_moved or not (first.near is not None or any(s.presence for s in first.seats))

    def move_on_if_done(self, page: Page) -> None:
        if self.is_done(page):
            self._session.send(commands.Back(page.name))
            raise Overtaken

    def _code(self, page: Page) -> list[Line]:
        invitation, terminal = _invitation_of(page), self._terminal
        if invitation is None:
            return []
        return terminal.lines_for(QrCode(invitation.code, terminal.height - 1))


def club_keys(session: Session) -> list[MenuItem]:
    """On any page of an open club, they show its link, and close it."""
    if not session.is_in_club:
        return []
    link = partial(session.send, commands.Go(routes.Invite()))
    return [tool("i link", "i", link), tool(_CLOSING_KEY, "close", partial(_close_club, session))]


def _close_club(session: Session) -> None:
    session.send(commands.Go(routes.Friends()))
    page = session.screen.page
    offers = (*page.offers, *(o for part in page.sections for o in part.offers)) if page else ()
    if closing := next((offer for offer in offers if offer.key == _CLOSING_KEY), None):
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
