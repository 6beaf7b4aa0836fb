"""Our own figures and capitals, so that no drawing depends on a font."""

from cardnight.art.svg import ellipse, line, placed, stretched

# A glyph is the course of a pen, 50 units tall around the origin. Stretching the finished stroke
# sideways gives the thick stems and thin bars of a printed letter.
_PEN = 7
# For glyphs whose strokes crowd together, and would look blacker than the rest.
_FINE_PEN = 6.2
_CROWDED = ("10", "A", "K")
_STRETCH = 1.42
_HEIGHT = 50 + _PEN
_ADVANCE = 31.5
_NARROW_ADVANCE = 22

_GLYPHS = {
    "0": "M0-25C8-25 10.5-13 10.5 0S8 25 0 25S-10.5 13-10.5 0S-8-25 0-25Z",
    "1": "M-6-18Q-1-20 1-25V25M-5.5 25H7",
    "2": "M-10-15C-9-22-5-25 0-25C6-25 10-20 10-13C10 1-9 7-10.5 25H10.5V18",
    "3": "M-9.5-18V-25H9.5L-2-5C6-6 10.5 0 10.5 9C10.5 19 6 25-.5 25C-5 25-9.5 22-10.5 16",
    "4": "M5.5 25V-25L-11.5 11H11.5",
    "5": "M8.5-25H-7.5L-9-1C-6-5-3-6.5 .5-6.5C7-6.5 10.5 0 10.5 9"
    "C10.5 19 6 25-.5 25C-5 25-9.5 22-10.5 16",
    "6": "M9-18C7-23 5-25 1.5-25C-7-25-10.5-12-10.5 4C-10.5 18-6.5 25 0 25"
    "S10.5 19 10.5 10S6.5-5 .5-5S-10 1-10.3 9",
    "7": "M-10.5-17V-25H10.5C3-10-2 6-2.5 25",
    "8": "M0-2.5C-5-2.5-9-7-9-14S-5-25 0-25S9-21 9-14S5-2.5 0-2.5"
    "C-6-2.5-10.5 3-10.5 11.5S-6 25 0 25S10.5 20 10.5 11.5S6-2.5 0-2.5Z",
    # Ten is one glyph, condensed to the width of the other indices.
    "10": "M-13-21L-10-25V25M6.5-25C12-25 13.5-13 13.5 0S12 25 6.5 25S-.5 13-.5 0S1-25 6.5-25Z",
    "A": "M-10 25L0-25L10 25M-6 10H6M-12.5 25H-6.5M6.5 25H12.5",
    "D": "M-12-25H-2C8-25 12-14 12 0S8 25-2 25H-12M-8-25V25",
    "J": "M-1-25H11M5.5-25V11C5.5 20 3 25-2.5 25C-7 25-10 21-10 15",
    "K": "M-8.5-25V25M-12-25H-5M-12 25H-5M9-25L-8 6M-1.5-5L9.5 25M5.5-25H12M6 25H12.5",
    "Q": "M0-25C8-25 11-14 11-1S8 23 0 23S-11 12-11-1S-8-25 0-25ZM-2 9C4 9 4 27 12 26.5",
}
# Where a stroke ends in a ball.
_BALLS = {"2": (-9, -14), "3": (-9.5, 15), "5": (-9.5, 15), "6": (8, -17.5), "J": (-9, 14)}


def glyph(name: str, colour: str, height: float) -> str:
    """One figure or capital, or "10", centred on the origin."""
    return _set(_stroke(name, colour), height)


def word(text: str, colour: str, height: float) -> str:
    """A row of glyphs, centred on the origin."""
    advances = [_NARROW_ADVANCE if name == "1" else _ADVANCE for name in text]
    left = -sum(advances) / 2
    strokes = ""
    for name, advance in zip(text, advances, strict=True):
        strokes += placed(_stroke(name, colour), x=left + advance / 2)
        left += advance
    return _set(strokes, height)


def _stroke(name: str, colour: str) -> str:
    if name == "9":
        return placed(_stroke("6", colour), turn=180)
    stroke = line(_GLYPHS[name], colour, _FINE_PEN if name in _CROWDED else _PEN)
    return stroke + (ellipse(*_BALLS[name], 4.6, 6, colour) if name in _BALLS else "")


def _set(strokes: str, height: float) -> str:
    scale = height / _HEIGHT
    return stretched(strokes, across=scale * _STRETCH, down=scale)
