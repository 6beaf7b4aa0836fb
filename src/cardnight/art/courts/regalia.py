"""What each of the court holds, drawn upwards from the hand."""

from cardnight.art.courts.livery import Livery, inked
from cardnight.art.palette import GOLD, INK, IVORY
from cardnight.art.suits import pip
from cardnight.art.svg import around, circle, ellipse, line, mirrored, panel, placed, shape
from cardnight.cards import Card, Rank, Suit

_STEEL = "#d5dbe2"
_DARK_STEEL = "#a3aebc"
_WOOD = "#9a6a3c"
_LEAF = "#5c9a5a"
_FLAME = "#e8702a"


def regalia(card: Card, colours: Livery) -> str:
    hand = inked(panel(19, 19, 7, colours.skin)) + line("M-9-4H1M-9 .5H1M-8 5H1", INK, 0.9)
    cuff = inked(shape("M-7 7H7L12 19Q0 23-12 19Z", IVORY)) + line(
        "M-3 12L-4 20M3 12L4 20", INK, 0.9
    )
    return _HELD[card.rank, card.suit](colours) + cuff + hand


def _staff(length: float, colour: str) -> str:
    return shape(f"M-2.5 26V{-length}h5V26Z", colour)


def _stem(length: float) -> str:
    leaf = shape("M0 0C2-14 10-20 19-21C19-10 12-2 0 0Z", _LEAF)
    return inked(
        placed(leaf, y=-18),
        placed(leaf, y=-34, turn=-80),
        shape(f"M-1.5 26V{-length}h3V26Z", _LEAF),
    )


def _sword(colours: Livery) -> str:
    return inked(
        _staff(12, GOLD),
        shape("M0-124L7.5-108V-16H0Z", _STEEL),
        shape("M0-124L-7.5-108V-16H0Z", _DARK_STEEL),
        shape("M-19-22Q0-16 19-22V-15Q0-8-19-15Z", GOLD),
        mirrored(circle(19, -19, 4, GOLD)),
        circle(0, -15, 4.5, colours.cloth),
    )


def _sceptre(colours: Livery) -> str:
    return inked(
        _staff(80, GOLD),
        *(ellipse(0, y, 6, 3.5, colours.cloth) for y in (-26, -50, -74)),
        circle(0, -96, 18, GOLD),
        circle(0, -96, 13.5, IVORY),
        circle(0, -118, 4, IVORY),
    ) + pip(Suit.HEARTS, colours.sign, 18, y=-95)


def _axe(colours: Livery) -> str:
    return inked(
        _staff(108, _WOOD),
        mirrored(shape("M2-96Q11-97 16-110C27-98 27-78 16-66Q11-79 2-80Z", _STEEL)),
        shape("M0-124L5-112L0-105L-5-112Z", GOLD),
        placed(panel(9, 24, 2, GOLD), y=-88),
        *(ellipse(0, y, 5, 3, colours.cloth) for y in (-28, -50)),
    )


def _orb(colours: Livery) -> str:
    return inked(
        _staff(64, GOLD),
        shape("M-9-62H9L3-48H-3Z", GOLD),
        circle(0, -77, 18, colours.cloth),
        shape("M-18-80Q-10-77-3-77V-95H3V-77Q10-77 18-80V-74Q0-68-18-74Z", GOLD),
        placed(around(4, shape("M0 0L-5-12H5Z", GOLD)), circle(0, 0, 3, IVORY), y=-107),
    )


def _lily(colours: Livery) -> str:
    bloom = inked(
        mirrored(shape("M0 0C0-22 12-34 21-26C26-20 22-13 17-13C17-22 8-18 5 0Z", colours.lining)),
        shape("M0-48C14-32 8-18 3 0H-3C-8-18-14-32 0-48Z", IVORY),
        panel(18, 6, 3, GOLD),
    )
    return _stem(66) + placed(bloom, y=-66)


def _rose(colours: Livery) -> str:
    bloom = inked(
        placed(around(5, shape("M-6-16L0-26L6-16Z", _LEAF)), turn=36),
        around(5, shape("M0 0L-11-14C-13-24-3-24 0-21C3-24 13-24 11-14Z", colours.cloth)),
        placed(around(5, circle(0, -7.5, 6, IVORY)), turn=36),
        circle(0, 0, 5, GOLD),
    )
    return _stem(70) + placed(bloom, y=-86)


def _mirror(colours: Livery) -> str:
    return inked(
        _staff(50, GOLD),
        ellipse(0, -44, 6, 4, colours.cloth),
        ellipse(0, -76, 21, 29, GOLD),
        ellipse(0, -76, 15, 23, _STEEL),
        shape("M0-119L6-109L0-101L-6-109Z", colours.cloth),
    ) + line("M-8-76L4-91M-6-66L8-84", IVORY, 2.5)


def _daisy(colours: Livery) -> str:
    bloom = inked(around(12, ellipse(0, -15, 4.2, 9, IVORY)), circle(0, 0, 8.5, GOLD))
    return _stem(70) + placed(bloom, circle(0, 0, 3, colours.cloth), y=-86)


def _torch(colours: Livery) -> str:
    flame = "M0 0C-20 0-22-18-14-31Q-12-23-8-22C-11-36-2-42 3-52C4-38 19-34 19-17C19-6 11 0 0 0Z"
    return inked(
        _staff(56, _WOOD),
        placed(shape(flame, _FLAME), y=-70),
        placed(shape(flame, GOLD), y=-70, scale=0.55),
        shape("M-15-69H15Q13-55 4-50H-4Q-13-55-15-69Z", colours.cloth),
        placed(panel(36, 6, 3, GOLD), y=-70),
        ellipse(0, -48, 6.5, 3.5, GOLD),
    )


def _quill(colours: Livery) -> str:
    return inked(
        _staff(20, IVORY),
        shape("M0-20C24-44 22-92 6-118C4-90 0-60 0-20Z", colours.cloth),
        shape("M0-20C-22-50-16-94 6-118C4-90 0-60 0-20Z", GOLD),
    ) + line("M1-42L12-54M2-60L15-75M3-78L14-93M0-42L-10-55M1-60L-12-74M3-78L-8-91", INK, 0.8)


def _pennant(colours: Livery) -> str:
    flag = inked(
        _staff(112, _WOOD),
        shape("M-18-104H18V-48L0-60L-18-48Z", colours.cloth),
        placed(panel(44, 5, 2.5, GOLD), y=-105),
        circle(0, -116, 5, GOLD),
    )
    return flag + pip(Suit.DIAMONDS, IVORY, 26, y=-82)


def _halberd(colours: Livery) -> str:
    return inked(
        _staff(100, _WOOD),
        shape("M2-90Q12-90 17-102C27-90 27-72 17-60Q12-74 2-74Z", _STEEL),
        shape("M-2-88Q-14-88-20-74Q-10-80-2-76Z", _DARK_STEEL),
        shape("M0-125L6-104L0-94L-6-104Z", _STEEL),
        placed(panel(8, 24, 2, GOLD), y=-82),
        ellipse(0, -54, 5, 3, colours.cloth),
    )


_HELD = {
    (Rank.JACK, Suit.CLUBS): _torch,
    (Rank.JACK, Suit.DIAMONDS): _pennant,
    (Rank.JACK, Suit.HEARTS): _quill,
    (Rank.JACK, Suit.SPADES): _halberd,
    (Rank.QUEEN, Suit.CLUBS): _daisy,
    (Rank.QUEEN, Suit.DIAMONDS): _mirror,
    (Rank.QUEEN, Suit.HEARTS): _rose,
    (Rank.QUEEN, Suit.SPADES): _lily,
    (Rank.KING, Suit.CLUBS): _orb,
    (Rank.KING, Suit.DIAMONDS): _axe,
    (Rank.KING, Suit.HEARTS): _sceptre,
    (Rank.KING, Suit.SPADES): _sword,
}
