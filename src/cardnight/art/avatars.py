"""Twelve round animal portraits, each drawn about the origin on a disc of radius 50."""

from cardnight.art.palette import WHITE
from cardnight.art.svg import circle, ellipse, faded, line, mirrored, placed, shape, square

_DARK = "#2a2530"
_CREAM = "#fff6e6"
_PINK = "#f29b9b"
_AMBER = "#f5a623"


def avatar(number: int) -> str:
    """The portrait with this number, counting round again after the last."""
    backdrop, animal = _PORTRAITS[number % len(_PORTRAITS)]
    return square(100, circle(0, 0, 50, backdrop), *animal())


def _shoulders(colour: str, bib: str | None = None) -> str:
    # The lower edge follows the disc, since nothing can be clipped to it.
    body = shape("M-30 40Q-26 18 0 18T30 40A50 50 0 0 1-30 40Z", colour)
    return body + (shape("M-14 48Q-14 26 0 26T14 48A50 50 0 0 1-14 48Z", bib) if bib else "")


def _eyes(x: float, y: float, radius: float = 3.6) -> str:
    eye = circle(0, 0, radius, _DARK) + circle(radius * 0.3, -radius * 0.35, radius * 0.33, WHITE)
    return placed(eye, x=-x, y=y) + placed(eye, x=x, y=y)


def _snout(y: float, colour: str = _DARK, scale: float = 1) -> str:
    mouth = mirrored(line("M0 2V5.5C0 10 6 10 7 6.5", _DARK, 1.5))
    nose = shape("M-4.5-2Q0-4 4.5-2Q5 1.5 0 3.5Q-5 1.5-4.5-2Z", colour)
    return placed(mouth, nose, y=y, scale=scale)


def _blush(x: float, y: float) -> str:
    return faded(mirrored(ellipse(x, y, 4.8, 3.2, "#f4707a")), opacity=0.5)


def _round_ears(x: float, y: float, radius: float, outer: str, inner: str) -> str:
    return mirrored(circle(x, y, radius, outer), circle(x, y, radius * 0.58, inner))


def _fox() -> list[str]:
    fur = "#ec7a2c"
    return [
        _shoulders("#d2621c", _CREAM),
        mirrored(
            shape("M6-20Q15-34 28-38Q34-22 29-4Z", fur),
            shape("M14-19Q19-27 26-30Q28-21 26-12Z", _DARK),
        ),
        shape("M0-23C20-23 29-12 37 8Q22 24 0 31Q-22 24-37 8C-29-12-20-23 0-23Z", fur),
        mirrored(shape("M37 8Q22 25 0 31.5V24C4 8 16 0 37 8Z", _CREAM)),
        _eyes(13, 0),
        ellipse(0, 24, 5, 4, _DARK),
    ]


def _panda() -> list[str]:
    return [
        _shoulders(_DARK),
        mirrored(circle(23, -22, 11.5, _DARK)),
        ellipse(0, 3, 33, 29, WHITE),
        mirrored(placed(ellipse(0, 0, 8, 10.5, _DARK), x=14, y=1, turn=-30)),
        mirrored(circle(13, 0, 4.3, WHITE)),
        _eyes(12.6, 0, 2.8),
        _blush(23, 15),
        _snout(13),
    ]


def _owl() -> list[str]:
    feathers, wing = "#96643c", "#6f4528"
    return [
        _shoulders(wing, "#e9cfa3"),
        line("M-8 36l3 3 3-3M2 36l3 3 3-3M-3 43l3 3 3-3", feathers, 1.5),
        mirrored(shape("M6-24Q20-26 30-35Q34-22 28-10Z", wing)),
        ellipse(0, 2, 33, 29, feathers),
        mirrored(circle(14, 1, 16, "#f7e7c6")),
        mirrored(circle(14, 1, 10, _AMBER)),
        _eyes(14, 1, 6.5),
        mirrored(line("M0-9Q10-20 27-19", wing, 3)),
        shape("M0 7Q7 9 5 14L0 23L-5 14Q-7 9 0 7Z", "#e8792b"),
    ]


def _cat() -> list[str]:
    fur, stripe = "#77808f", "#545c6b"
    return [
        _shoulders(stripe, _CREAM),
        mirrored(
            shape("M6-20Q16-32 28-36Q33-20 30-2Z", fur),
            shape("M15-19Q20-26 26-28Q28-20 26-12Z", _PINK),
        ),
        ellipse(0, 4, 33, 27, fur),
        line("M0-21V-12M-7-20L-6-14M7-20L6-14", stripe, 3),
        mirrored(ellipse(6, 17, 9.5, 8.5, _CREAM)),
        mirrored(ellipse(14, 0, 6.5, 6, "#c8e26a"), ellipse(14, 0, 2.6, 5.2, _DARK)),
        mirrored(line("M19 13L39 10M19 18L38 21", _CREAM, 1.2)),
        _snout(11, "#ea7f8b", 0.9),
    ]


def _tiger() -> list[str]:
    fur = "#f59a23"
    return [
        _shoulders("#dd8013", _CREAM),
        _round_ears(23, -22, 10.5, fur, _DARK),
        mirrored(shape("M30-4Q34 6 40 10L34 12L37 20L30 20Q24 32 0 32Z", _CREAM)),
        ellipse(0, 3, 32, 28, fur),
        line("M-9-19H9M-6.5-13.5H6.5M-8-8H8M0-19V-8", _DARK, 2.4),
        mirrored(shape("M31-5L20 1L32 2ZM31.5 7L20 10L29.5 14Z", _DARK)),
        ellipse(0, 19, 16, 12, _CREAM),
        _eyes(13, 1),
        _snout(13, "#b9483f", 1.15),
    ]


def _rabbit() -> list[str]:
    ear = ellipse(0, 0, 8, 21, _CREAM) + ellipse(0, 0, 4, 15, _PINK)
    return [
        _shoulders("#e6d8c6"),
        mirrored(placed(ear, x=13, y=-24, turn=10)),
        ellipse(0, 12, 28, 24, _CREAM),
        _eyes(12, 8),
        _blush(18, 17),
        _snout(15, "#ea7f8b", 0.85),
    ]


def _bear() -> list[str]:
    fur, muzzle = "#8a5634", "#e8c69a"
    return [
        _shoulders("#6d4126"),
        _round_ears(23, -22, 11, fur, muzzle),
        ellipse(0, 3, 32, 29, fur),
        ellipse(0, 15, 14.5, 12.5, muzzle),
        _eyes(14, -2),
        _snout(11, scale=1.2),
    ]


def _frog() -> list[str]:
    skin = "#62b548"
    return [
        _shoulders("#4a9a38", "#e3f2b4"),
        mirrored(circle(18, -17, 14, skin)),
        ellipse(0, 7, 37, 24, skin),
        mirrored(circle(18, -17, 9.5, WHITE), circle(4, 0, 1.3, _DARK)),
        _eyes(17, -17, 5.2),
        mirrored(ellipse(27, 8, 4.8, 3.4, _PINK)),
        line("M-19 9Q0 27 19 9", _DARK, 2.2),
    ]


def _penguin() -> list[str]:
    coat = "#27324a"
    return [
        _shoulders(coat, WHITE),
        ellipse(0, -1, 31, 31, coat),
        mirrored(ellipse(11, 0, 13, 16, WHITE)),
        ellipse(0, 13, 23, 15, WHITE),
        _eyes(11, -1),
        _blush(17, 10),
        shape("M-8 7Q0 1 8 7Q4 14 0 16Q-4 14-8 7Z", _AMBER),
        mirrored(shape("M0 35L11 29V41Z", "#d9434a")),
        circle(0, 35, 3, "#b52f38"),
    ]


def _dog() -> list[str]:
    fur, patch = "#e2b072", "#7a4a2b"
    return [
        _shoulders("#cb9656", _CREAM),
        ellipse(0, 1, 27, 29, fur),
        shape("M-3-28H3C3 0 16 6 16 18C16 34-16 34-16 18C-16 6-3 0-3-28Z", _CREAM),
        mirrored(shape("M14-25C30-30 42-12 40 6C39 18 27 18 26 6C25-6 22-16 14-25Z", patch)),
        _eyes(12, -3),
        shape("M-4.5 19H4.5V26A4.5 4.5 0 0 1-4.5 26Z", "#ea6f7e"),
        _snout(10, scale=1.3),
    ]


def _monkey() -> list[str]:
    fur, skin = "#6b4230", "#f6cfa4"
    return [
        _shoulders("#553223"),
        _round_ears(31, 2, 11, fur, skin),
        shape("M-7-25Q-6-35 2-38Q0-33 2-30Q6-35 11-34Q7-30 7-25Z", fur),
        circle(0, 1, 29, fur),
        mirrored(circle(9.5, -3, 12, skin)),
        ellipse(0, 14, 20, 14, skin),
        _eyes(9.5, -2),
        mirrored(ellipse(2.5, 8, 1.2, 1.7, fur)),
        shape("M-10 14H10C8 25-8 25-10 14Z", "#8f2f35"),
    ]


def _koala() -> list[str]:
    fur = "#a3abb6"
    return [
        _shoulders("#868f9c", "#eceff2"),
        _round_ears(27, -14, 16, fur, "#f7e3e3"),
        ellipse(0, 5, 29, 26, fur),
        _eyes(15, 2, 3.3),
        _blush(19, 13),
        shape("M0-3C6-3 8 6 8 12C8 20-8 20-8 12C-8 6-6-3 0-3Z", _DARK),
        line("M-5 22.5Q0 26 5 22.5", _DARK, 1.5),
    ]


_PORTRAITS = (
    ("#2f8f9d", _fox),
    ("#8fc46f", _panda),
    ("#3d4a8c", _owl),
    ("#f3c95b", _cat),
    ("#b93f4b", _tiger),
    ("#a487d0", _rabbit),
    ("#8ec9e8", _bear),
    ("#f7c9cf", _frog),
    ("#a9e3dc", _penguin),
    ("#4a83d0", _dog),
    ("#f29e4c", _monkey),
    ("#8e4a86", _koala),
)
