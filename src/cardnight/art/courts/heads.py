"""Faces, hair and beards, drawn about the bridge of the nose."""

from cardnight.art.courts.headwear import headwear
from cardnight.art.courts.livery import Livery, inked
from cardnight.art.palette import BLACK, GOLD, INK, IVORY, RED, WHITE
from cardnight.art.svg import circle, ellipse, faded, line, mirrored, placed, shape
from cardnight.cards import Card, Rank, Suit

_SILVER = "#e3e2e0"
_LIP = "#a53d3a"

_KINGS_HAIR = "M0-22H26C33-10 29 4 35 14C40 24 30 31 22 26H0Z"
_QUEENS_HAIR = {
    Suit.CLUBS: "M0-26H22C36-24 40-12 35-4C44 2 42 14 35 17C40 28 28 36 18 28L12 10H0Z",
    Suit.DIAMONDS: "M0-26H20C32-22 32-12 31-8C44-6 44 16 28 17Q20 17 16 10H0Z",
    Suit.HEARTS: "M0-26H20C36-20 28 0 36 14C44 28 38 44 24 46C30 34 14 30 12 10H0Z",
    Suit.SPADES: "M0-26H20C33-20 32 10 37 36Q26 42 15 36L12 10H0Z",
}
_JACKS_HAIR = {
    Suit.CLUBS: "M0-22H26C37-22 40-11 34-7C42-1 38 8 32 8C35 18 24 22 19 16H0Z",
    Suit.DIAMONDS: "M0-22H25C31-10 28 2 32 9C36 18 26 23 19 18H0Z",
    Suit.HEARTS: "M0-22H25C33-12 27 0 32 8C37 16 30 28 20 24H0Z",
    Suit.SPADES: "M0-22H25Q30-6 28 10L20 12H0Z",
}
_BEARDS = {
    Suit.CLUBS: "M-23 0Q-18 13 0 11Q18 13 23 0L24 36Q18 46 12 40Q6 50 0 43Q-6 50-12 40"
    "Q-18 46-24 36Z",
    Suit.DIAMONDS: "M-23 0Q-18 13 0 11Q18 13 23 0C27 22 20 38 11 50L0 39L-11 50C-20 38-27 22-23 0Z",
    Suit.HEARTS: "M-23 0Q-18 13 0 11Q18 13 23 0C30 28 16 44 0 44S-30 28-23 0Z",
    Suit.SPADES: "M-23 0Q-18 13 0 11Q18 13 23 0C27 24 14 40 0 54C-14 40-27 24-23 0Z",
}


def head(card: Card, colours: Livery) -> str:
    portrait = {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king}[card.rank]
    return portrait(card.suit, colours) + placed(headwear(card, colours), y=-19)


def _king(suit: Suit, colours: Livery) -> str:
    hair = _SILVER if suit in (Suit.SPADES, Suit.HEARTS) else colours.hair
    strands = mirrored(line("M0 29V37M7 28Q8 33 6 38M15 23Q16 29 13 35M27-8Q26 8 31 20", INK, 0.9))
    return "".join(
        (
            inked(mirrored(shape(_KINGS_HAIR, hair))),
            _face(colours, brows="M5-10Q11-13 17-9.5", brow_width=2.6),
            inked(shape(_BEARDS[suit], hair)),
            strands,
            ellipse(0, 19, 5.5, 3.2, _LIP),
            inked(mirrored(shape("M0 11C7 8 11 16 20 13C17 22 5 21 0 15.5Z", hair))),
        )
    )


def _queen(suit: Suit, colours: Livery) -> str:
    return "".join(
        (
            inked(mirrored(shape(_QUEENS_HAIR[suit], colours.hair))),
            _face(colours, brows="M5-9Q11-12.5 16-9", brow_width=1.2),
            mirrored(line("M16-3L18.5-5.5", INK, 1.4)),
            inked(mirrored(shape("M0-22H24V2C21-10 8-11 0-20Z", colours.hair))),
            shape("M-6.5 17Q-3 13 0 15Q3 13 6.5 17Q0 24-6.5 17Z", RED),
            inked(mirrored(circle(23.5, 9, 2, GOLD), ellipse(23.5, 16, 3, 4.2, IVORY))),
        )
    )


def _jack(suit: Suit, colours: Livery) -> str:
    moustache = mirrored(shape("M0 12Q6 11 13 13Q16 13 16 10Q18 17 10 16Q4 16 0 14Z", colours.hair))
    return "".join(
        (
            inked(mirrored(shape(_JACKS_HAIR[suit], colours.hair))),
            _face(colours, brows="M5-9.5Q11-12 16-10", brow_width=1.9),
            line("M-5.5 18Q0 21 6 17.5", _LIP, 1.8),
            moustache if suit in (Suit.SPADES, Suit.HEARTS) else "",
        )
    )


def _face(colours: Livery, brows: str, brow_width: float) -> str:
    eye = (
        shape("M-6 0Q0-5.5 6 0Q0 4.5-6 0Z", WHITE)
        + circle(1.2, -0.4, 2.6, INK)
        + line("M-6 0Q0-5.5 6 0", INK, 1.5)
    )
    return "".join(
        (
            inked(shape("M-23-24H23V0C23 17 11 28 0 28S-23 17-23 0Z", colours.skin)),
            faded(shape("M0-24H-23V0C-23 17-11 28 0 28V10H-3.5L0-4Z", BLACK), opacity=0.08),
            faded(mirrored(circle(14, 9, 4.8, RED)), opacity=0.2),
            placed(eye, x=-10, y=-2.5),
            placed(eye, x=10, y=-2.5),
            mirrored(line(brows, INK, brow_width)),
            line("M0-4L-3.5 8.5Q0 10.5 3 9", INK, 1.1),
        )
    )
