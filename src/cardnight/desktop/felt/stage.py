"""Sprites that travel to where the tableau says, and can be redirected at any moment."""

import time
from collections.abc import Hashable, Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from cardnight.desktop.felt.pieces import Exit, Flourish, Look, Piece, Pose, Tableau

TRAVEL = 0.3  # seconds, at the normal speed
_NUDGE, _NUDGE_REACH = 0.11, 30  # a short way takes less
_FRAME_MILLISECONDS = 16

Route = list[tuple[float, Pose]]


@lru_cache(maxsize=40)
def _picture(look: Look, unit: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(look.draw(unit * ratio))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class Sprite(QGraphicsPixmapItem):
    """Only a cached picture, so that painting a frame runs no Python."""

    def __init__(self, look: Look, spot: Pose, z: float) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(z)
        self.look = look
        self.spot = spot  # where it is now
        self.route: Route = [(0, spot)]  # by the clock
        self.back: Look | None = None  # shown until it is half way
        self.hidden_until = 0.0
        self.shown: Look | None = None

    @property
    def target(self) -> Pose:
        return self.route[-1][1]


class Stage:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.pace = 1.0  # how long things take; at 0 nothing travels
        self.sprites: dict[Hashable, Sprite] = {}
        self._scene = scene
        self._unit = self._ratio = 1.0
        self._origin = QPointF()
        self._moving: set[Sprite] = set()
        self._leaving: set[Sprite] = set()
        self._timer = QTimer(scene, interval=_FRAME_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def at_rest(self) -> bool:
        return not self._moving

    @property
    def seconds_to_rest(self) -> float:
        ends = (sprite.route[-1][0] for sprite in self._moving - self._leaving)
        return max(0, max(ends, default=0) - time.monotonic())

    def show(self, tableau: Tableau) -> None:
        now = time.monotonic()
        for key in self.sprites.keys() - tableau.pieces.keys():
            self._dismiss(self.sprites.pop(key), tableau.exits.get(key), now)
        for key, piece in tableau.pieces.items():
            if key in self.sprites:
                self._redirect(self.sprites[key], piece, now)
            else:
                self.sprites[key] = self._bring(piece, now)
        self._tick()

    def refit(self, tableau: Tableau, unit: float, ratio: float, origin: QPointF) -> None:
        """The same pieces on a felt of another size, which begins at `origin` in its window."""
        self._unit, self._ratio, self._origin = unit, ratio, origin
        for sprite in list(self._leaving):
            self._remove(sprite)
        for key, sprite in self.sprites.items():
            sprite.shown = None
            self._moving.add(sprite)
            if piece := tableau.pieces.get(key):
                sprite.route[-1] = (sprite.route[-1][0], piece.spot)
        self.show(tableau)

    def flourish(self, flourishes: Iterable[Flourish]) -> None:
        if not self.pace:
            return
        now = time.monotonic()
        for each in flourishes:
            sprite = self._add(each.look, each.route[0][1], each.z)
            sprite.route = [(now + second * self.pace, spot) for second, spot in each.route]
            sprite.hidden_until = sprite.route[0][0]
            self._leaving.add(sprite)
        self._tick()

    def bounce(self, keys: Iterable[Hashable], off: Pose) -> None:
        """Send pieces some way towards a spot, and back to where they belong."""
        now = time.monotonic()
        for sprite in filter(None, map(self.sprites.get, keys)):
            home = sprite.target
            sprite.route = [
                (now, sprite.spot),
                (now + 0.13 * self.pace, home.towards(off, 0.4)),
                (now + 0.33 * self.pace, home.moved(y=7)),
                (now + 0.43 * self.pace, home),
            ]
            self._moving.add(sprite)
        self._tick()

    def _add(self, look: Look, spot: Pose, z: float) -> Sprite:
        sprite = Sprite(look, spot, z)
        self._scene.addItem(sprite)
        self._moving.add(sprite)
        return sprite

    def _bring(self, piece: Piece, now: float) -> Sprite:
        sprite = self._add(piece.look, piece.spot, piece.z)
        if entrance := piece.entrance:
            start = now + entrance.delay * self.pace
            sprite.spot, sprite.back = entrance.source, entrance.back
            sprite.route = [(start, entrance.source), (start + TRAVEL * self.pace, piece.spot)]
            sprite.hidden_until = 0 if entrance.waits_in_sight else start
        return sprite

    def _redirect(self, sprite: Sprite, piece: Piece, now: float) -> None:
        sprite.setZValue(piece.z)
        if piece.look == sprite.look and piece.spot == sprite.target:
            return
        shrunk = sprite.look.size / piece.look.size
        sprite.look = piece.look
        self._moving.add(sprite)
        if piece.spot != sprite.target or shrunk != 1:
            here = sprite.spot._replace(scale=sprite.spot.scale * shrunk)
            way = abs(here.x - piece.spot.x) + abs(here.y - piece.spot.y)
            seconds = _NUDGE if way < _NUDGE_REACH else TRAVEL
            sprite.route = [(now, here), (now + seconds * self.pace, piece.spot)]
            sprite.back, sprite.hidden_until = None, 0

    def _dismiss(self, sprite: Sprite, way_out: Exit | None, now: float) -> None:
        if way_out is None:
            self._remove(sprite)
            return
        start = now + way_out.delay * self.pace
        sprite.route = [
            (now, sprite.spot),
            (start, sprite.target if way_out.delay else sprite.spot),
            (start + 1.3 * TRAVEL * self.pace, way_out.destination),
        ]
        sprite.back = None
        sprite.setZValue(sprite.zValue() - 50)
        self._moving.add(sprite)
        self._leaving.add(sprite)

    def _remove(self, sprite: Sprite) -> None:
        self._moving.discard(sprite)
        self._leaving.discard(sprite)
        self._scene.removeItem(sprite)

    def _tick(self) -> None:
        now = time.monotonic()
        for sprite in list(self._moving):
            if now < sprite.route[-1][0] and self.pace:
                if now >= sprite.hidden_until:
                    self._place(sprite, *_along(sprite.route, now))
            elif sprite in self._leaving:
                self._remove(sprite)
            else:
                self._moving.remove(sprite)
                sprite.route, sprite.back = [(0, sprite.target)], None
                self._place(sprite, sprite.target, 1)
        if not self._moving:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _place(self, sprite: Sprite, spot: Pose, done: float) -> None:
        look = sprite.look if sprite.back is None or done >= 0.5 else sprite.back
        if look != sprite.shown:
            sprite.shown = look
            sprite.setPixmap(_picture(look, self._unit, self._ratio))
        sprite.spot = spot
        turned = 1 if sprite.back is None else max(abs(2 * done - 1), 0.02)
        half = sprite.pixmap().deviceIndependentSize() / 2
        x, y = spot.x * self._unit, spot.y * self._unit
        upright = not spot.angle and spot.scale == turned == 1
        if upright:
            # On the window's own pixels, a picture is copied rather than resampled.
            corner = (self._origin + QPointF(x - half.width(), y - half.height())) * self._ratio
            corner = QPointF(corner.toPoint()) / self._ratio - self._origin
            pose = QTransform.fromTranslate(corner.x(), corner.y())
        else:
            pose = QTransform.fromTranslate(x, y).rotate(spot.angle)
            pose.scale(spot.scale * turned, spot.scale).translate(-half.width(), -half.height())
        modes = Qt.TransformationMode
        sprite.setTransformationMode(
            modes.FastTransformation if upright else modes.SmoothTransformation
        )
        sprite.setTransform(pose)
        sprite.setOpacity(spot.opacity)


def _along(route: Route, now: float) -> tuple[Pose, float]:
    """The spot on a route that has not ended, and how much of that leg is done."""
    leg = next(number for number, (second, _spot) in enumerate(route) if now < second)
    if leg == 0:
        return route[0][1], 0
    (start, here), (end, there) = route[leg - 1 : leg + 1]
    done = 1 - (1 - (now - start) / (end - start)) ** 2.4
    spot = here.towards(there, done)
    # What fades does so late, or it would be gone before it was seen to travel.
    if there.opacity < here.opacity:
        spot = spot._replace(opacity=here.opacity + (there.opacity - here.opacity) * done**4)
    return spot, done
