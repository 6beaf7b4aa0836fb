"""Starting the game: its app, the client of this machine's screen, and a face to draw it."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TYPE_CHECKING

from cardnight import desktop
from cardnight.client import App, Guests, HostClient
from cardnight.games import prepare_for_play
from cardnight.live.hosting import before_sharing
from cardnight.scheduler import take_short_turns
from cardnight.terminal.streams import complain, keep_to_a_language_that_shows
from cardnight.words.language import set_language

if TYPE_CHECKING:
    from cardnight.web import Host


def open_face(
    begin: Callable[[HostClient], Future[None]] | None = None,
    in_terminal: bool = False,
    bind: str | None = None,
    port: int | None = None,
    share: bool = False,
) -> None:
    """In a window, if one is wanted and can open. If `begin` is refused, no face opens."""
    prepare_for_play()
    take_short_turns()
    if not in_terminal and (obstacle := desktop.obstacle()):
        complain(obstacle)
        in_terminal = True
    if not in_terminal:
        desktop.load_qt()
    with closing(App(complain, _make_host)) as app:
        app.room.bind, app.room.port = bind, port
        app.review_matches_as_they_end()
        if in_terminal:
            client = app.host_client("terminal", None, not sys.stdout.isatty(), _use_in_terminal)
        else:
            launcher = desktop.install_launcher if desktop.has_launchers() else None
            client = app.host_client("desktop", launcher)
        if begin:
            begin(client).result()
        if share:
            complain(before_sharing())
            client.share()
        if in_terminal:
            gc.enable()
            from cardnight.terminal.main import run  # a launch that opens a window loads no Rich

            run(client, one_screen=begin is not None)
        else:
            desktop.run(client)


def _use_in_terminal(language: str) -> None:
    set_language(language)
    keep_to_a_language_that_shows()


def _make_host(guests: Guests) -> "Host":
    from cardnight.web import Host

    return Host(guests)
