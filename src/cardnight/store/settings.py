"""The host's settings, saved rules and last set-ups, in one JSON file."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from cardnight.game import Rules, check_choice
from cardnight.games import GAMES
from cardnight.refusal import Refused
from cardnight.scene.settings import CHOICES, Settings
from cardnight.store import locks, notation, strict_json
from cardnight.store.errors import Warn, cannot_write, too_new, warn_once, warn_unsaved
from cardnight.store.files import Unreadable, read_bytes, write_whole
from cardnight.store.home import SETTINGS, home, name_for_damaged
from cardnight.store.strict_json import Document, Upgrade
from cardnight.table import Game, Player, Setup, clean_name
from cardnight.table.problems import concerning
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

MAX_BYTES = 100_000
_WELCOMED = "welcomed"
_OLD_NAMES = "regulars"
UPGRADES: list[Upgrade] = []

# What could not be written still holds for this run.
_unsaved: dict[Path, Document] = {}


def load_settings(warn: Warn) -> Settings:
    """A value that is wrong is named, and gives way to the default."""
    path = home() / SETTINGS
    document, settings = _current(path, warn), Settings()
    for name in Settings.__struct_fields__:
        with _forgiving(warn, path, name):
            if name in document:
                settings = settings.changed({name: _as_meant(name, document[name])})
    for game in GAMES:
        with _forgiving(warn, path, game.key), concerning(_setup_key(game)):
            _setup(document, game)
        for name, written in _written_rules(document, game).items():
            with _forgiving(warn, path, f"{game.key} {name}"), concerning(quoted(name)):
                _saved(game, name, written)
    return settings


def change_settings(warn: Warn, **changes: Any) -> Settings:
    """Save these alone, so that what another running copy changed is kept."""
    Settings().changed(changes)
    _update(warn, lambda document: changes)
    return load_settings(warn)


def is_first_launch() -> bool:
    """True once, and never for somebody who has played here."""
    if _current(home() / SETTINGS).keys() & {_WELCOMED, _OLD_NAMES, *map(_setup_key, GAMES)}:
        return False
    _update(None, lambda document: {_WELCOMED: True})
    return True


def last_setup(game: Game) -> Setup | None:
    document = _current(home() / SETTINGS)
    try:
        setup = _setup(document, game)
        people = strict_json.convert(document.get(_people_key(game), ()), notation.People)
    except (Problem, Refused):
        return None
    return setup and notation.with_people(setup, people)


def remember_setup(setup: Setup) -> None:
    """A failure is left for the store to tell of, as it meets the same one with the first deal."""
    written = {
        _setup_key(setup.game): notation.write_setup(lasting(setup)),
        _people_key(setup.game): [player.person for player in setup.players],
    }
    _update(None, lambda document: written)


def lasting(setup: Setup) -> Setup:
    """Without what belongs to one match alone."""
    return replace(setup, seed=None, wallets=(), practice=False)


def old_names() -> list[Player]:
    """The people whom an earlier release listed here, the latest to have played first."""
    found = []
    listed = _current(home() / SETTINGS).get(_OLD_NAMES)
    for written in listed if isinstance(listed, list) else ():
        with suppress(Problem, Refused):
            found.append(notation.read_player(strict_json.convert(written, notation.WrittenPlayer)))
    return [player for player in found if player.is_local]


def forget_old_names() -> None:
    _update(None, lambda document: {_OLD_NAMES: None, _WELCOMED: True})


def saved_rules(game: Game) -> dict[str, Rules]:
    """By their names. `load_settings` tells of any that are damaged."""
    found: dict[str, Rules] = {}
    for name, written in _written_rules(_current(home() / SETTINGS), game).items():
        with suppress(Problem, Refused):
            found.update([_saved(game, name, written)])
    return found


def change_saved_rules(warn: Warn, game: Game, changes: Mapping[str, Rules | None]) -> None:
    """Rules by their names, or None to delete them."""
    written = {name: new and notation.write_rules(new, game) for name, new in changes.items()}

    def changed(document: Document) -> Document:
        every = _written_rules(document, game) | written
        return {_rules_key(game): {name: kept for name, kept in every.items() if kept is not None}}

    _update(warn, changed)


def _rules_key(game: Game) -> str:
    return f"rules_{game.key}"


def _written_rules(document: Document, game: Game) -> Document:
    written = document.get(_rules_key(game))
    return written if isinstance(written, dict) else {}


def _saved(game: Game, name: str, written: object) -> tuple[str, Rules]:
    clean_name(name)
    return name, notation.with_settings(game.default_rules, strict_json.convert(written, Document))


@contextmanager
def _forgiving(warn: Warn, path: Path, key: str) -> Iterator[None]:
    try:
        with concerning(str(path)):
            yield
    except Problem as problem:
        warn_once(warn, _("{problem} The default is used.").format(problem=problem), (path, key))


def _as_meant(name: str, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    spelled = {choice.lower(): choice for choice in CHOICES.get(name, ())}
    return spelled.get(value.strip().lower().replace("-", "_"), value)


def _setup_key(game: Game) -> str:
    return f"last_{game.key}"


def _people_key(game: Game) -> str:
    return f"people_{game.key}"


def _setup(document: Document, game: Game) -> Setup | None:
    if (written := document.get(_setup_key(game))) is None:
        return None
    setup = notation.read_setup(strict_json.convert(written, notation.WrittenSetup))
    check_choice("game", setup.game.key, [game.key])
    return lasting(setup)


def _current(path: Path, warn: Warn | None = None) -> Document:
    try:
        stored = _read(path)
    except Problem as problem:
        if warn:
            told = _("{problem} The default settings are used.").format(problem=problem)
            warn_once(warn, told, about=path)
        stored = {}
    return stored | _unsaved.get(path, {})


def _read(path: Path) -> Document:
    """Raises `Unreadable` if the file must be left alone, and `Problem` if it is damaged."""
    try:
        data = read_bytes(path, MAX_BYTES)
    except Unreadable as problem:
        if isinstance(problem.__cause__, FileNotFoundError | NotADirectoryError):
            return {}
        raise
    with concerning(str(path)):
        document = strict_json.convert(strict_json.parse(data), Document)
        with suppress(strict_json.Newer):
            return strict_json.upgraded({"version": 1} | document, UPGRADES)
    raise Unreadable(too_new(path))


def _update(warn: Warn | None, changes_to: Callable[[Document], Document]) -> None:
    path = home() / SETTINGS

    def hold_changes() -> None:
        changes = msgspec.to_builtins(changes_to(_current(path)))
        _unsaved[path] = _unsaved.get(path, {}) | changes

    try:
        with locks.alone(path.parent, "settings"):
            hold_changes()
            _write(path, _read_or_set_aside(path, warn) | _unsaved[path])
            del _unsaved[path]
    except Unreadable:
        hold_changes()
    except OSError as error:
        hold_changes()
        if warn:
            warn_unsaved(warn, path.parent, cannot_write(path.parent, error))


def _read_or_set_aside(path: Path, warn: Warn | None) -> Document:
    try:
        return _read(path)
    except Unreadable:
        raise
    except Problem:
        aside = path.rename(name_for_damaged(path))
        if warn:
            warn(_("The damaged settings are set aside as {file}.").format(file=aside))
        return {}


def _write(path: Path, document: Document) -> None:
    version = {"version": len(UPGRADES) + 1}
    kept = {key: value for key, value in document.items() if value is not None}
    write_whole(path, strict_json.readable(version | kept | version))
