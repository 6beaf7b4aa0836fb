"""House rules by their name, or in a TOML file. docs/house-rules.md describes the file."""

import os
import re
import tomllib
import unicodedata
from dataclasses import asdict, fields
from typing import Any

from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS
from cardnight.game import Rules, check_choice
from cardnight.games import game_named, game_of
from cardnight.store import notation
from cardnight.store.files import read_bytes, write_chosen_file
from cardnight.store.home import outside
from cardnight.store.saved_rules import nearest_preset, rules_key
from cardnight.store.settings import saved_rules
from cardnight.table import Game
from cardnight.table.problems import concerning
from cardnight.words import Problem, _, listed
from cardnight.words.refusals import quoted

MAX_BYTES = 20_000

# Without a byte-order mark, the first that fits. The last two are Notepad's "ANSI".
_ENCODINGS = ["utf-8", "cp950", "cp1252"]
_SWITCH_WORDS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(
    ("false", "no", "off"), False
)
# What word processors and Chinese keyboards make of TOML's punctuation, beyond what NFKC undoes.
_PLAIN_MARKS = str.maketrans("“”„‘’「」–—、", '"""\'\'""--,', "\u200b\ufeff\ufe0e\ufe0f\0\x1a")
_SUITS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUIT_LETTERS * 2, " ,<")
_SETTING = re.compile(r"""\s*([\w-]+(?: +[\w-]+)*)\s*=\s*([^#]*?)\s*(#.*)?""")
_BARE = re.compile(r"""[^"'\[\]{}\\]+""")
_PLAIN_TOML = re.compile(r"true|false|[+-]?(0|[1-9][0-9_]*)(\.[0-9]+)?")
# `8x2`, `(8, 2)`, `8+ cards: x2`; or as the screen has it, `×2 from 8 cards`.
_STEP = re.compile(
    r"[x×*] ?(?P<by>\d{1,3}) from (?P<start>\d{1,3})(?: cards)?"
    r"|(?P<cards>\d{1,3})(?:cards|[張张起以上+ x×*:=/,>\"'-])+"
    r"(?P<times>\d{1,3})[x×倍]?"
)
_BETWEEN_STEPS = re.compile(r"""(?:[][(){},;/"' ]|and|和)*""")
_UNIT = re.compile(r"^\$|\s*(?:cards|chips|hands|points|minutes?|mins?|分鐘|[張张手局分點])$")
_LONGEST_LINE = 500
_PLACE = re.compile(r"at line (\d+)")


def read_rules(text: str, game: Game) -> Rules:
    """`text` names a preset, or else a file, or else saved rules. Raises `Problem`."""
    preset: Rules | None = game.presets.get(_preset(text, game))
    if preset is not None:
        return preset
    path, saved = outside(text), saved_rules(game)
    if not os.path.lexists(path) or os.path.isdir(path):  # noqa: PTH112 - Path's may raise
        for name, rules in saved.items():
            if rules_key(name) == rules_key(text):
                return rules
    if not os.path.lexists(path) and not path.suffix and len(path.parts) < 2:
        unknown = _("There is no preset or file {name}. The presets of {game} are {presets}.")
        names = listed([*game.presets, *map(quoted, saved)])
        raise Problem(unknown.format(name=quoted(text), game=game.name, presets=names))
    written = _text_of(read_bytes(path, MAX_BYTES))
    with concerning(str(path)):
        return _rules(_settings(_parse_toml(written)), game)


def write_rules_file(typed_path: str, rules: Rules, title: str) -> None:
    """As the nearest preset and what differs from it. Raises `Problem`."""
    import tomlkit  # too slow for the launch path

    game, preset, path = game_of(rules), nearest_preset(rules), outside(typed_path)
    usual = asdict(game.presets[preset])
    document = tomlkit.document().add(tomlkit.comment(title))
    document.update({"game": game.key, "preset": preset})
    document.update({key: value for key, value in asdict(rules).items() if value != usual[key]})
    write_chosen_file(path, tomlkit.dumps(document).encode())


def _text_of(data: bytes) -> str:
    from bs4 import UnicodeDammit  # too slow for the launch path

    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def _rules(settings: dict[str, Any], game: Game) -> Rules:
    _check_game(settings, game)
    settings.pop("game", None)
    start: Rules = game.default_rules
    if "preset" in settings:
        preset = _preset(settings.pop("preset"), game)
        check_choice("preset", preset, tuple(game.presets))
        start = game.presets[preset]
    for key in settings:
        notation.check_setting(key, ["preset", *_keys(game)])
    meant = {key: _value(key, value, getattr(start, key)) for key, value in settings.items()}
    if meant.get("stakes_double_minutes"):  # in place of the preset's hands
        meant.setdefault("stakes_double_every", 0)
    return notation.with_settings(start, meant)


def _parse_toml(text: str) -> dict[str, Any]:
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)
    lines = re.split(r"\r\n?|\n", plain)
    for number, line in enumerate(lines, 1):
        if len(line.partition("#")[0].strip()) > _LONGEST_LINE:
            long = _("Line {number} is too long: the limit is {limit} characters.")
            raise Problem(long.format(number=number, limit=_LONGEST_LINE))
    try:
        return tomllib.loads("\n".join(map(_as_toml, lines)))
    except (RecursionError, MemoryError):
        raise Problem(_("It is nested too deeply.")) from None
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        last = len("\n".join(lines).rstrip().split("\n"))
        number = int(place[1]) if place else last
        if str(error).startswith("Cannot overwrite"):
            told = _("Line {number} ({line}) gives a setting for the second time.")
        else:
            told = _('Line {number} ({line}) cannot be read. Write settings as in: preset = "name"')
        raise Problem(told.format(number=number, line=quoted(lines[number - 1].strip()))) from None


def _as_toml(line: str) -> str:
    """With quotes around a key or a bare value that TOML would refuse, as in `Bombs = No`."""
    found = _SETTING.fullmatch(" ".join(line.split()))
    if not found:
        return "" if line.startswith("```") else line  # the fence of a file pasted from a chat
    key, value = found[1], found[2]
    if _key(key) == "penalty_steps" and not re.match(r"""\[ ?(\[|$)|["']|$""", value):
        value = '"{}"'.format(re.sub(r'["\\]', "", value))
    elif _BARE.fullmatch(value) and not _PLAIN_TOML.fullmatch(value):
        value = f'"{value}"'
    elif re.fullmatch(rf"\[{_BARE.pattern}\]", value) and re.search("[^][0-9, _.+-]", value):
        value = f'"{value[1:-1].strip(", ")}"'
    return f'"{key}" = {value}'


def _settings(document: dict[str, Any]) -> dict[str, Any]:
    """By their proper keys. A heading such as `[rules]` makes no difference."""
    found: dict[str, Any] = {}
    for outer, item in document.items():
        is_heading = isinstance(item, dict) and _key(outer) != "penalty_steps"
        for key, value in item.items() if is_heading else [(outer, item)]:
            if _key(key) in found:
                raise Problem(_("{key} is given twice.").format(key=quoted(_key(key))))
            found[_key(key)] = value
    return found


def _check_game(settings: dict[str, Any], game: Game) -> None:
    named = game_named(str(_as_meant(settings.get("game", game.key), "")).replace("-", ""))
    if named is not game:
        wrong = _("These rules are for {theirs}, not {ours}.")
        raise Problem(wrong.format(theirs=named.name, ours=game.name))


def _preset(name: Any, game: Game) -> Any:
    spelled = {preset.replace("-", ""): preset for preset in game.presets}
    return spelled.get(_word(str(name)).replace("-", ""), name)


def _value(key: str, value: Any, usual: Any) -> Any:
    if key == "suit_order":
        suits = value if isinstance(value, list) else [value]
        if all(isinstance(suit, str) for suit in suits):
            return "".join(suits).lower().translate(_SUITS)
    if key == "penalty_steps":
        return _steps(value)
    if key == "prizes" and type(value) in (int, str):
        value = str(value).replace("%", "")
    if not isinstance(usual, tuple):
        return _as_meant(value, usual)
    if isinstance(value, str):
        value = re.split("[,/]" if re.search("[,/]", value) else " +", value.strip())
    if not isinstance(value, list):
        return value
    return list(map(_run, value)) if key == "straight_order" else [_as_meant(n, 0) for n in value]


def _steps(value: Any) -> Any:
    """Pairs of cards and multiplier. What is not plainly that is left for the rules to refuse."""
    if isinstance(value, list) and all(isinstance(step, list) for step in value):
        return [[_as_meant(number, 0) for number in step] for step in value]
    text = str(value).lower()
    if not _BETWEEN_STEPS.fullmatch(_STEP.sub("", text)):
        return value
    found = _STEP.finditer(text)
    steps = sorted([int(m["cards"] or m["start"]), int(m["times"] or m["by"])] for m in found)
    # `10, 13` is two numbers of cards, and `2x10` is back to front.
    return steps if steps and all(times < cards for cards, times in steps) else value


def _as_meant(value: Any, usual: Any) -> Any:
    """A text as the kind of value that `usual` is, if it plainly is one."""
    if not isinstance(value, str):
        return value
    if isinstance(usual, bool):
        return _SWITCH_WORDS.get(_word(value), value)
    if isinstance(usual, int):
        digits = _UNIT.sub("", " ".join(value.lower().split()))
        whole = re.fullmatch(r"[0-9]{1,3}(,[0-9]{3}){1,4}|[0-9]{1,15}", digits)
        return int(digits.replace(",", "")) if whole else value
    return _word(value)


def _run(value: Any) -> Any:
    if type(value) not in (str, int):
        return value
    return re.sub(r"[\s-]", "", str(value)).upper().replace("10", "T")


def _keys(game: Game) -> list[str]:
    return [field.name for field in fields(game.default_rules)]


def _word(text: str) -> str:
    return "-".join(re.findall(r"[^\s_-]+", unicodedata.normalize("NFKC", text).lower())) or text


def _key(text: str) -> str:
    return _word(text).replace("-", "_")
