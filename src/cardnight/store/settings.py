"""The settings, saved rules, last set-ups and who played them, in one JSON file."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardnight.art.palette import FELTS
from cardnight.game import Rules, check_choice, check_range
from cardnight.games import GAMES
from cardnight.refusal import Refused
from cardnight.store import locks, notation, strict_json
from cardnight.store.errors import Warn, cannot_write, too_new, warn_once, warn_unsaved
from cardnight.store.files import Unreadable, read_bytes, read_text, write_whole
from cardnight.store.home import SETTINGS, home, name_for_damaged
from cardnight.store.strict_json import Document, Upgrade
from cardnight.table import Game, Player, Setup, clean_name, name_key
from cardnight.words import Problem, _
from cardnight.words.language import LANGUAGES, SYSTEM
from cardnight.words.refusals import quoted

MAX_BYTES = 100_000
MAX_REGULARS = 50
# Seconds before a bot's move.
_WELCOMED = "welcomed"
PAUSES = {"relaxed": 1.6, "normal": 0.9, "fast": 0.35, "instant": 0.0}
CHOICES: Mapping[str, Collection[str]] = {
    "language": (SYSTEM, *LANGUAGES),
    "speed": tuple(PAUSES),
    "felt": tuple(FELTS),
    "sort": ("rank", "suit"),
}
UPGRADES: list[Upgrade] = []

# What could not be written still holds for this run.
_unsaved: dict[Path, Document] = {}


class Settings(Struct, frozen=True, kw_only=True):
    language: str = SYSTEM
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    four_colour: bool = False
    felt: str = "green"
    full_screen: bool = False
    sort: str = "rank"
    arrange: bool = False
    dim_unplayable: bool = True
    auto_pass: bool = False
    show_log: bool = False
    show_tracker: bool = False

    def __post_init__(self) -> None:
        check_range("volume", self.volume, 0, 100)
        for name in self.__struct_fields__:
            if name != "volume":
                check_choice(name, getattr(self, name), CHOICES.get(name, (True, False)))

    @property
    def pause(self) -> float:
        return PAUSES[self.speed]


def load_settings(warn: Warn) -> Settings:
    """A value that is wrong is named, and gives way to the default."""
    path = home() / SETTINGS
    document, settings = _current(path, warn), Settings()
    for name in Settings.__struct_fields__:
        with _forgiving(warn, path, name):
            if name in document:
                settings = _changed(settings, {name: _as_meant(name, document[name])})
    for game in GAMES:
        with _forgiving(warn, path, game.key), notation.at(_setup_key(game)):
            _setup(document, game)
        for name, written in _written_rules(document, game).items():
            with _forgiving(warn, path, f"{game.key} {name}"), notation.at(quoted(name)):
                _saved(game, name, written)
    return settings


def change_settings(warn: Warn, **changes: Any) -> Settings:
    """Save these alone, so that what another running copy changed is kept."""
    _changed(Settings(), changes)
    _update(warn, lambda document: changes)
    return load_settings(warn)


def is_first_launch() -> bool:
    """True once, and never for somebody who has played here."""
    if regulars() or _WELCOMED in _current(home() / SETTINGS):
        return False
    _update(None, lambda document: {_WELCOMED: True})
    return True


def last_setup(game: Game) -> Setup | None:
    try:
        return _setup(_current(home() / SETTINGS), game)
    except (Problem, Refused):
        return None


def remember_setup(setup: Setup) -> None:
    """Keep all but its deal number and wallets. Its people become the first of `regulars`.

    A failure is left for the store to tell of, as it meets the same one with the first deal.
    """
    people = [setup.players[seat] for seat in setup.local_seats]
    names = [person.name for person in people]
    written = {_setup_key(setup.game): notation.write_setup(_lasting(setup))}
    _update(None, lambda document: written | _as_regulars(people + _regulars(document, but=names)))


def regulars() -> tuple[Player, ...]:
    """The people who have played at this machine, the latest first."""
    return tuple(_regulars(_current(home() / SETTINGS)))


def forget_regular(warn: Warn, name: str) -> None:
    """Along with any set-up that seats them."""
    seated = {
        _setup_key(game): None
        for game in GAMES
        if (setup := last_setup(game))
        and any(name_key(setup.players[s].name) == name_key(name) for s in setup.local_seats)
    }
    _update(warn, lambda document: seated | _as_regulars(_regulars(document, but=[name])))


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
        with notation.at(str(path)):
            yield
    except Problem as problem:
        warn_once(warn, _("{problem} The default is used.").format(problem=problem), (path, key))


def _changed(settings: Settings, changes: Document) -> Settings:
    return Settings(**msgspec.structs.asdict(settings) | changes)


def _as_meant(name: str, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    spelled = {choice.lower(): choice for choice in CHOICES.get(name, ())}
    return spelled.get(value.strip().lower().replace("-", "_"), value)


def _setup_key(game: Game) -> str:
    return f"last_{game.key}"


def _setup(document: Document, game: Game) -> Setup | None:
    if (written := document.get(_setup_key(game))) is None:
        return None
    setup = notation.read_setup(strict_json.convert(written, notation.WrittenSetup))
    check_choice("game", setup.game.key, [game.key])
    return _lasting(setup)


def _lasting(setup: Setup) -> Setup:
    return replace(setup, seed=None, wallets=(), practice=False)


def _regulars(document: Document, but: Collection[str] = ()) -> list[Player]:
    found: dict[str, Player] = {}
    listed = document.get("regulars")
    for written in listed if isinstance(listed, list | tuple) else ():
        with suppress(Problem, Refused):
            person = notation.read_player(strict_json.convert(written, notation.WrittenPlayer))
            if person.is_local:
                found.setdefault(name_key(person.name), person)
    unwanted = set(map(name_key, but))
    return [person for key, person in found.items() if key not in unwanted]


def _as_regulars(people: list[Player]) -> Document:
    return {"regulars": list(map(notation.write_player, people[:MAX_REGULARS]))}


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
        text = _text(path)
    except Unreadable as problem:
        if isinstance(problem.__cause__, FileNotFoundError | NotADirectoryError):
            return {}
        raise
    with notation.at(str(path)):
        document = strict_json.convert(strict_json.parse(text), Document)
        with suppress(strict_json.Newer):
            return strict_json.upgraded({"version": 1} | document, UPGRADES)
    raise Unreadable(too_new(path))


def _text(path: Path) -> str:
    """A file that is as we wrote it does not delay the launch by having its encoding detected."""
    with suppress(ValueError, RecursionError):
        text = read_bytes(path, MAX_BYTES).decode()
        json.loads(text)
        return text
    return read_text(path, MAX_BYTES)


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
    write_whole(path, strict_json.readable(version | document | version))
