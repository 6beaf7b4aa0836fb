"""The commands that only print."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.pages.reports import outcome, standings, when_played
from cardnight.store import Store
from cardnight.store.history import Summary
from cardnight.store.saved_rules import rules_title
from cardnight.store.settings import load_settings
from cardnight.terminal import table
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Title, grid, text
from cardnight.terminal.streams import spelled
from cardnight.words import _
from cardnight.words.cards import cards_label


@contextmanager
def _terminal() -> Iterator[Terminal]:
    terminal = Terminal()
    terminal.follow_settings(load_settings(terminal.warn))
    try:
        yield terminal
    finally:
        terminal.tell_warnings()


@contextmanager
def _opened() -> Iterator[tuple[Terminal, Store]]:
    with _terminal() as terminal, closing(Store(terminal.warn)) as store:
        yield terminal, store


def print_rules(rules: Rules) -> None:
    book = game_of(rules).rulebook(rules)
    topics = grid("lw", [(Text(topic.heading, "accent"), topic.text) for topic in book.topics])
    examples = grid("lw", [(cards_label(each.cards), each.note) for each in book.examples])
    heading = Text(book.examples_heading, "accent")
    with _terminal() as terminal:
        terminal.say(Title(rules_title(rules)), GAP, topics, GAP, heading, examples)


def print_history(as_json: bool) -> None:
    with _opened() as (terminal, store):
        store.check_readable()
        count = store.count()
        if as_json:
            print(json.dumps(list(map(_as_json, store.history())), indent=2))
        elif not count:
            terminal.say(_("No match has been played yet."))
        elif not terminal.is_live:
            print("\n".join(map(_as_line, store.history())), file=spelled(sys.stdout))
        else:
            latest = store.history(terminal.height // 2 - 1)
            terminal.say(_listing(latest))
            if count > len(latest):
                more = _("These are the latest of {count:,}. For all: cardnight history | more")
                terminal.say(text(more.format(count=count), "dim"))


def print_review(id_or_file: str) -> None:
    from cardnight.learn.reviews.findings import Findings
    from cardnight.learn.reviews.verdicts import review_as_json

    with _opened() as (_unused, store):
        print(json.dumps(review_as_json(Findings(store.rounds(id_or_file), store)), indent=2))


def print_analysis(id_or_file: str, index: int, position: int) -> None:
    from cardnight.coach.analysis import analysis_as_json, replayed

    with _opened() as (_unused, store):
        replay = store.rounds(id_or_file).replay(index)
        print(json.dumps(analysis_as_json(replayed(replay, position)), indent=2))


def print_replay(id_or_file: str) -> None:
    """Every round from beginning to end."""
    with _opened() as (terminal, store):
        rounds = store.rounds(id_or_file)
        for index in range(rounds.count):
            played = rounds.replay(index)
            dealt = played.scene(0, None, all_open=True)
            terminal.show(table.title(dealt), table.seats(dealt), GAP)
            terminal.say(*played.scene(len(played.moves), None).log)


def print_standings(as_json: bool) -> None:
    from cardnight.pages.standings import evenings_as_json, standings_page
    from cardnight.terminal import hosting

    with _opened() as (terminal, store):
        store.check_readable()
        if as_json:
            print(json.dumps(evenings_as_json(store), indent=2))
            return
        evenings = store.evenings()
        for evening in evenings:
            hosting.print_standings(terminal, standings_page(store, evening))
        if not evenings:
            terminal.say(_("No evening has a finished round yet."))


def export(match: int, file: str) -> None:
    with _opened() as (terminal, store):
        store.export(match, file)
        if terminal.is_live:  # a pipe may be carrying the record itself
            terminal.say_unbroken(_("Saved as {file}.").format(file=file))


def import_record(file: str) -> None:
    with _opened() as (terminal, store):
        told = _("The record is match {id} in the history.")
        terminal.say_unbroken(told.format(id=store.import_file(file)))


def _listing(matches: Sequence[Summary]) -> RenderableType:
    """Two lines a match."""

    def one_line(words: str, style: str = "") -> Text:
        return Text(words, style, no_wrap=True, overflow="ellipsis")

    rows = (
        (
            Text(str(match.id), "accent"),
            Group(Text(match.title, "bold"), Text(when_played(match.when), "dim")),
            Group(
                one_line(f"{outcome(match)} · {match.game.round_count(match.rounds)}"),
                one_line(standings(match), "dim"),
            ),
        )
        for match in matches
    )
    return grid("rlw", rows)


def _as_line(match: Summary) -> str:
    """For a pipe, with tabs between the columns."""
    played = match.game.round_count(match.rounds)
    columns = (when_played(match.when), match.title, outcome(match), played)
    return "\t".join((str(match.id), *columns, standings(match)))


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
