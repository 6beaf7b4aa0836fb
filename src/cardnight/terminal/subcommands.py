"""What each command of the command line does in the terminal."""

import json
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from cardnight.game import Rules
from cardnight.learn.reviews.findings import Findings
from cardnight.learn.reviews.verdicts import review_as_json
from cardnight.scene import commands
from cardnight.store import Store, Summary
from cardnight.table import Setup
from cardnight.terminal import history, playing
from cardnight.terminal.club import host_club
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import text
from cardnight.terminal.lobby import lobby
from cardnight.terminal.match import ToLobby
from cardnight.terminal.replay import Bookmark, tell_rounds
from cardnight.terminal.rules import rules_page
from cardnight.terminal.streams import spelled
from cardnight.words import _


@contextmanager
def _opened() -> Iterator[tuple[Terminal, Store]]:
    """Closed input ends a command as Quit would."""
    terminal = Terminal()
    try:
        with closing(Store(terminal.warn)) as store, suppress(EOFError):
            yield terminal, store
    finally:
        terminal.tell_warnings()


def _end_by_exception() -> None:
    """On SIGTERM, so that a hand is wiped from the screen and guests are told."""
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


@contextmanager
def _seated() -> Iterator[tuple[Terminal, Store]]:
    """For a command that plays. However it ends, it says how to go on."""
    _end_by_exception()
    with _opened() as (terminal, store):
        before = store.latest_unfinished()
        terminal.hide_when_suspended()
        try:
            yield terminal, store
        except ToLobby:
            lobby(terminal, store)
        finally:
            left = store.latest_unfinished()
            if left is not None and left != before and store.saving:
                saved = _("Match {id} is saved. To go on with it: cardnight resume")
                terminal.say(text(saved.format(id=left.id), "dim"))


def open_lobby() -> None:
    with _seated() as (terminal, store):
        lobby(terminal, store)


def play(setup: Setup) -> None:
    with _seated() as (terminal, store):
        if setup.game.chips and setup.local_seats:
            playing.card_room(terminal, store, setup)
        else:
            playing.sit(terminal, store, store.start(setup))


def host(setup: Setup, bind: str | None, port: int | None) -> None:
    with _seated() as (terminal, store):
        playing.sit(terminal, store, store.start(setup), (bind, port))


def open_club(bind: str | None, port: int | None) -> None:
    _end_by_exception()
    with _opened() as (terminal, store):
        terminal.hide_when_suspended()
        host_club(terminal, store, bind, port)


def resume(match: int | None) -> None:
    with _seated() as (terminal, store):
        playing.sit(terminal, store, store.resume(match))


def study(first: commands.Study) -> None:
    with _opened() as (terminal, store):
        playing.study(first, terminal, store)


def look_back(id_or_file: str, reviewing: bool) -> None:
    with _opened() as (terminal, store):
        rounds = store.rounds(id_or_file)
        if reviewing:
            playing.show_review(terminal, store, rounds)
        elif terminal.is_live:
            playing.show_replay(terminal, store, Bookmark(rounds, 0))
        else:
            tell_rounds(terminal, rounds)


def print_review(id_or_file: str) -> None:
    with _opened() as (_terminal, store):
        print(json.dumps(review_as_json(Findings(store.rounds(id_or_file), store)), indent=2))


def print_rules(rules: Rules) -> None:
    Terminal().say(*rules_page(rules))


def print_history(as_json: bool) -> None:
    with _opened() as (terminal, store):
        store.check_readable()
        count = store.count()
        if as_json:
            print(json.dumps(list(map(_as_json, store.history())), indent=2))
        elif count and not terminal.is_live:
            print("\n".join(map(history.as_line, store.history())), file=spelled(sys.stdout))
        else:
            latest = store.history(terminal.height // 2 - 1)
            terminal.say(history.listing(latest))
            if count > len(latest):
                more = _("These are the latest of {count:,}. For all: cardnight history | more")
                terminal.say(text(more.format(count=count), "dim"))


def _as_json(match: Summary) -> dict[str, object]:
    """Other programs read these keys, so none may ever go."""
    return {
        "id": match.id,
        "game": match.game.key,
        "finished": match.finished,
        "when": match.when.isoformat(),
        "rounds": match.rounds,
        "players": [{"name": player.name, "kind": player.kind} for player in match.players],
        "scores": match.scores,
        "winners": match.winners,
        "practice": match.practice,
        "imported": match.imported,
    }


def export(match: int, file: str) -> None:
    with _opened() as (terminal, store):
        done = history.export(store, match, file)
        if terminal.is_live:  # a pipe may be carrying the record itself
            terminal.say_unbroken(done)


def import_record(file: str) -> None:
    with _opened() as (terminal, store):
        terminal.say_unbroken(history.import_record(store, file))
