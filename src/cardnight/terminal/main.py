"""The terminal from its first screen to its last words."""

import signal
import sys
from contextlib import nullcontext, suppress

from cardnight.client import HostClient
from cardnight.terminal.console import Terminal
from cardnight.terminal.hosting import print_standings
from cardnight.terminal.layout import text
from cardnight.terminal.page_screen import PageScreen
from cardnight.terminal.replay import ReplayScreen
from cardnight.terminal.session import Session
from cardnight.terminal.table_screen import TableScreen
from cardnight.terminal.unattended import is_unattended, serve_unattended
from cardnight.words import _


def run(client: HostClient, one_screen: bool) -> None:
    """Until the user quits or the input ends. With `one_screen`, also once they are back home."""
    # SIGTERM unwinds as Ctrl-C does, so that a hand is wiped from the screen and guests are told.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    if sys.platform != "win32":
        # Stopped for reading in the background, it could neither serve guests nor obey `kill`.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    terminal = Terminal()
    terminal.hide_when_suspended()
    session = Session(client, terminal, one_screen)
    try:
        if is_unattended(session):
            serve_unattended(session)
        else:
            show_screens(session)
    finally:
        session.close()
        if client.is_hosting:
            print_standings(terminal, client.last_standings())
        if not session.is_for_a_club and (match := client.saved_match()):
            saved = _("Match {id} is saved. To go on with it: cardnight resume")
            terminal.say(text(saved.format(id=match), "dim"))
        session.pass_on_notices()
        terminal.tell_warnings()


def show_screens(session: Session) -> None:
    """Closed input ends it as Quit would."""
    client, terminal = session.client, session.terminal
    pages: dict[int, PageScreen] = {}  # by their depth in the stack
    session.wait_until(lambda screen: screen.page or screen.scene)
    terminal.follow_settings(session.screen.settings)
    with suppress(EOFError):
        while not session.is_over:
            screen, was_hosting = session.screen, client.is_hosting
            page, depth = screen.page, len(screen.trail)
            terminal.keyboard.is_needed = session.needs_keyboard
            pages = {at: kept for at, kept in pages.items() if at <= depth}
            if page is None:
                TableScreen(session).run()
            elif page.steps:
                # A line shows the hand of whoever is on turn at a shared screen.
                with (
                    terminal.in_private()
                    if screen.scene and screen.scene.conceal
                    else nullcontext()
                ):
                    ReplayScreen(session).run()
            else:
                if depth not in pages or pages[depth].name != page.name:
                    pages[depth] = PageScreen(session, page.name)
                pages[depth].run()
            if was_hosting and not client.is_hosting:
                print_standings(terminal, client.last_standings())
