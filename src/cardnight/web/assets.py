"""The page's files, and the art and sounds that it shares with the desktop."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PurePath

import msgspec
from msgspec import Struct

from cardnight import art
from cardnight.art import palette
from cardnight.art.chips import plain_chip
from cardnight.art.sounds import Sound, wav
from cardnight.cards import DECK
from cardnight.table import AVATARS

STATIC = Path(__file__).parent / "static"

# Not `mimetypes`: on Windows it follows the registry, where scripts are often plain text.
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_COLOURS = ("IVORY", "INK", "ACCENT", "ACCENT_HOVER", "ACCENT_PRESSED", "OLD_GOLD", "RED")
_PANEL_COLOURS = ("PANEL", "TEXT", "MUTED", "DANGER", "GOOD")
PILES = (1, 20, 50, 100, 200, 400, 800, 1600, 3200)


class Asset(Struct, frozen=True):
    kind: str
    tag: str
    body: bytes
    packed: bytes


def asset(name: str) -> Asset | None:
    name = name or "index.html"
    return _made(name) if name in _makers() else None


@cache
def _made(name: str) -> Asset:
    body = _makers()[name]()
    tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    return Asset(_KINDS[PurePath(name).suffix], tag, body, gzip.compress(body, mtime=0))


@cache
def _makers() -> dict[str, Callable[[], bytes]]:
    """Only these names are served: no path from a request reaches the disk."""
    return {
        **{path.name: path.read_bytes for path in STATIC.iterdir() if path.suffix in _KINDS},
        **{f"{sound}.wav": partial(wav, sound) for sound in Sound},
        "palette.css": _palette,
        "icon.svg": lambda: art.app_icon().encode(),
        "art.json": partial(_pictures, four_colour=False),
        "art-four-colour.json": partial(_pictures, four_colour=True),
    }


def _palette() -> bytes:
    def rule(selector: str, **colours: str) -> str:
        names = (name.lower().replace("_", "-") for name in colours)
        return f"{selector} {{ {' '.join(map('--{}: {};'.format, names, colours.values()))} }}"

    felts = {f"[data-felt={name}]": felt for name, felt in palette.FELTS.items()}
    rules = [
        rule(":root", **{name: getattr(palette, name) for name in (*_COLOURS, *_PANEL_COLOURS)})
    ]
    for selector, felt in ({":root": palette.FELTS["green"]} | felts).items():
        rules.append(rule(selector, felt=felt.centre, felt_edge=felt.edge, rail=felt.rail))
    return "\n".join(rules).encode()


def _pictures(four_colour: bool) -> bytes:
    """All in one, so that no card is late and what a page fetches says nothing of its hand."""
    return msgspec.json.encode(
        {
            **{str(card): art.card_face(card, four_colour) for card in DECK},
            **{f"avatar-{number}": art.avatar(number) for number in range(AVATARS)},
            **{f"pile-{amount}": art.chip_stack(amount) for amount in PILES},
            "back": art.card_back(),
            "chip": plain_chip(),
            "button": art.dealer_button(),
        }
    )
