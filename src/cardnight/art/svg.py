"""A small vocabulary for writing SVG. Every function returns markup."""


def document(width: float, height: float, *parts: str) -> str:
    return _element(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def square(side: float, *parts: str) -> str:
    """A square document whose parts are drawn about its centre."""
    return document(side, side, placed(*parts, x=side / 2, y=side / 2))


def shape(outline: str, fill: str) -> str:
    return _element("path", d=outline, fill=fill)


def line(course: str, colour: str, width: float) -> str:
    return _element("path", d=course, fill="none", stroke=colour, stroke_width=width)


def circle(x: float, y: float, radius: float, fill: str) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill)


def ring(radius: float, colour: str, width: float) -> str:
    return outlined(circle(0, 0, radius, "none"), colour=colour, width=width)


def ellipse(x: float, y: float, across: float, down: float, fill: str) -> str:
    return _element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def panel(width: float, height: float, radius: float, fill: str) -> str:
    """A rounded rectangle about the origin."""
    return _element(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, fill=fill
    )


def outlined(*parts: str, colour: str, width: float) -> str:
    return _element("g", *parts, stroke=colour, stroke_width=width)


def faded(*parts: str, opacity: float) -> str:
    # Renderers disagree on a group's `opacity`, but not on these two.
    return _element("g", *parts, fill_opacity=opacity, stroke_opacity=opacity)


def placed(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """The parts scaled, turned clockwise by degrees, then moved."""
    steps = [
        f"translate({x:.4g} {y:.4g})" if x or y else "",
        f"rotate({turn:.4g})" if turn else "",
        f"scale({scale:.4g})" if scale != 1 else "",
    ]
    transform = " ".join(filter(None, steps))
    return _element("g", *parts, transform=transform) if transform else "".join(parts)


def stretched(*parts: str, across: float = 1, down: float = 1) -> str:
    return _element("g", *parts, transform=f"scale({across:.4g} {down:.4g})")


def mirrored(*parts: str) -> str:
    """The parts and their reflection, left to right."""
    return "".join(parts) + stretched(*parts, across=-1)


def around(count: int, *parts: str) -> str:
    """The parts repeated evenly around the origin."""
    return "".join(placed(*parts, turn=360 * step / count) for step in range(count))


def double_headed(*parts: str) -> str:
    return around(2, *parts)


def _element(tag: str, *children: str, **attributes: str | float) -> str:
    settings = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else f"{value:.4g}"}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{settings}>{''.join(children)}</{tag}>" if children else f"<{tag}{settings}/>"
