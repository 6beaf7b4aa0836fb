"""Crowns, diadems and caps, drawn upwards from the middle of the brow."""

from cardnight.art.courts.livery import Livery, inked
from cardnight.art.palette import GOLD, INK, IVORY
from cardnight.art.suits import pip
from cardnight.art.svg import circle, line, mirrored, placed, shape
from cardnight.cards import Card, Rank, Suit

# The gold of each crown, and where its pearls sit, from the middle rightwards.
_CROWNS = {
    Suit.CLUBS: (
        "M-27 0L-35-33H-24L-22-23H-13L-10-39H10L13-23H22L24-33H35L27 0Z",
        ((29.5, -36),),
    ),
    Suit.DIAMONDS: (
        "M-27 0L-37-31L-23-20L-19-36L-10-24L0-40L10-24L19-36L23-20L37-31L27 0Z",
        ((0, -41), (19, -37), (37, -32)),
    ),
    Suit.HEARTS: (
        "M-27 0Q-28-18-38-30C-26-32-20-26-17-19C-17-32-8-36 0-40C8-36 17-32 17-19"
        "C20-26 26-32 38-30Q28-18 27 0Z",
        ((0, -41), (38, -31)),
    ),
    Suit.SPADES: (
        "M-27 0L-36-36Q-17-8 0-40Q17-8 36-36L27 0Z",
        ((0, -41), (36, -37)),
    ),
}
_DIADEMS = {
    Suit.CLUBS: (
        "M-24 2C-38-10-30-26-15-21C-16-40 16-40 15-21C30-26 38-10 24 2Q0-8-24 2Z",
        ((0, -38), (28, -24)),
    ),
    Suit.DIAMONDS: (
        "M-24 2L-33-17L-20-14L-20-29L-9-23L0-37L9-23L20-29L20-14L33-17L24 2Q0-8-24 2Z",
        ((0, -39), (21, -31), (34, -18)),
    ),
    Suit.HEARTS: (
        "M-24 2C-40-18-14-24 0-37C14-24 40-18 24 2Q0-8-24 2Z",
        ((0, -39), (12, -31), (23, -24), (31, -14)),
    ),
    Suit.SPADES: (
        "M-24 2L-30-25Q-14-8 0-37Q14-8 30-25L24 2Q0-8-24 2Z",
        ((0, -39), (30, -27)),
    ),
}
_CAPS = {
    Suit.CLUBS: "M-25-2C-44-8-40-30-22-28C-18-42 4-42 8-32C28-44 50-16 25-2Z",
    Suit.DIAMONDS: "M-25-2L-32-30Q0-38 32-30L25-2Z",
    Suit.HEARTS: "M-25-2C-38-6-36-28-6-32C26-37 52-14 25-2Z",
    Suit.SPADES: "M-26-2C-28-24-10-30 0-40C10-30 28-24 26-2Z",
}


def headwear(card: Card, colours: Livery) -> str:
    return {Rank.JACK: _cap, Rank.QUEEN: _diadem, Rank.KING: _crown}[card.rank](card.suit, colours)


def _crown(suit: Suit, colours: Livery) -> str:
    return (
        inked(shape("M-28-8C-32-42 32-42 28-8Z", colours.cloth))
        + _jewelled(*_CROWNS[suit])
        + pip(suit, colours.sign, 13, y=-18)
        + _band(IVORY, colours.cloth)
    )


def _diadem(suit: Suit, colours: Livery) -> str:
    return (
        _jewelled(*_DIADEMS[suit])
        + line("M-25-3Q0-13 25-3", INK, 1)
        + pip(suit, colours.sign, 12, y=-18)
    )


def _cap(suit: Suit, colours: Livery) -> str:
    plume = inked(shape("M0 0C-16-6-30-20-30-42C-12-36 2-22 0 0Z", IVORY)) + line(
        "M0 0Q-10-22-26-37M-6-12L-15-14M-11-20L-21-23M-6-12V-21M-11-20L-12-28", INK, 0.8
    )
    return (
        inked(shape(_CAPS[suit], colours.cloth))
        + pip(suit, GOLD, 14, x=3, y=-18)
        + placed(plume, x=-20, y=-3)
        + _band(GOLD, colours.lining)
    )


def _jewelled(outline: str, pearls: tuple[tuple[float, float], ...]) -> str:
    return inked(shape(outline, GOLD), mirrored(*(circle(x, y, 3.2, IVORY) for x, y in pearls)))


def _band(colour: str, studs: str) -> str:
    band = inked(shape("M-27-7Q0-11 27-7Q31-2 27 3Q0-1-27 3Q-31-2-27-7Z", colour))
    return band + "".join(circle(x, x * x / 380 - 4, 2.1, studs) for x in range(-20, 21, 10))
