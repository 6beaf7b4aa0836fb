"""Our own figures and capitals, so that no drawing depends on a font."""

from cardnight.art.svg import line, placed, stretched

# A glyph is the course of a pen, 50 units tall around the origin. Stretching the finished stroke
# sideways gives the thick stems and thin bars of a printed letter.
_PEN = 6.4
_STRETCH = 1.42
_HEIGHT = 50 + _PEN
_ADVANCE = 31
_NARROW_ADVANCE = 22

_GLYPHS = {
    "0": "M0-25C8-25 10.5-13 10.5 0S8 25 0 25S-10.5 13-10.5 0S-8-25 0-25Z",
    "1": "M-6-18Q-1-20 1-25V25M-5.5 25H7",
    "2": "M-8.5-14a1 1.5 0 1 1-1.5-1C-9-22-5-25 0-25C6-25 10-20 10-13C10 1-9 7-10.5 25H10.5V18",
    "3": "M-9.5-18V-25H9.5L-2-5C6-6 10.5 0 10.5 9C10.5 19 6 25-.5 25C-5 25-9.5 22-10.5 16"
    "a1 1.5 0 1 1 1.5 1",
    "4": "M5 25V-25L-11.5 11H11.5M0 25H10",
    "5": "M8.5-25H-7.5L-9-1C-6-5-3-6.5 .5-6.5C7-6.5 10.5 0 10.5 9C10.5 19 6 25-.5 25"
    "C-5 25-9.5 22-10.5 16a1 1.5 0 1 1 1.5 1",
    "6": "M8-18a1 1.5 0 1 1 1 0C7-23 5-25 1.5-25C-7-25-10.5-12-10.5 4C-10.5 18-6.5 25 0 25"
    "S10.5 19 10.5 10S6.5-5 .5-5S-10 1-10.3 9",
    "7": "M-10.5-17V-25H10.5C3-10-2 6-2.5 25",
    "8": "M0-2.5C-5-2.5-9-7-9-14S-5-25 0-25S9-21 9-14S5-2.5 0-2.5"
    "C-6-2.5-10.5 3-10.5 11.5S-6 25 0 25S10.5 20 10.5 11.5S6-2.5 0-2.5Z",
    "9": "M-8 18a1 1.5 0 1 1-1 0C-7 23-5 25-1.5 25C7 25 10.5 12 10.5-4C10.5-18 6.5-25 0-25"
    "S-10.5-19-10.5-10S-6.5 5-.5 5S10-1 10.3-9",
    # Ten is one glyph, condensed to the width of the other indices.
    "10": "M-14-20.5L-10.5-25V25M6-25C11.5-25 13-13 13 0S11.5 25 6 25S-1 13-1 0S.5-25 6-25Z",
    "A": "M-9.5 25L0-25L9.5 25M-6 10H6M-12.5 25H-5.5M5.5 25H12.5",
    "D": "M-12-25H-2C8-25 12-14 12 0S8 25-2 25H-12M-8-25V25",
    "J": "M-1-25H11M5.5-25V11C5.5 20 3 25-2.5 25C-7 25-10 21-10 15a1 1.5 0 1 1 1.5 1",
    "K": "M-8.5-25V25M-12-25H-4.5M-12 25H-4.5M8.5-25L-8 6M-1.5-5L9 25M5-25H12M5.5 25H12.5",
    "Q": "M0-25C8-25 11-14 11-1S8 23 0 23S-11 12-11-1S-8-25 0-25ZM-2 10C4 10 4 29 12 28",
}


def glyph(name: str, colour: str, height: float) -> str:
    """One figure or capital, or "10", centred on the origin."""
    return _set(line(_GLYPHS[name], colour, _PEN), height)


def word(text: str, colour: str, height: float) -> str:
    """A row of glyphs, centred on the origin."""
    advances = [_NARROW_ADVANCE if name == "1" else _ADVANCE for name in text]
    left = -sum(advances) / 2
    strokes = ""
    for name, advance in zip(text, advances, strict=True):
        strokes += placed(line(_GLYPHS[name], colour, _PEN), x=left + advance / 2)
        left += advance
    return _set(strokes, height)


def _set(strokes: str, height: float) -> str:
    scale = height / _HEIGHT
    return stretched(strokes, across=scale * _STRETCH, down=scale)
