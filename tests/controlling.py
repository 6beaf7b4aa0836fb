"""Using a controller as a face would."""

import threading

from cardnight.scene import commands

PATIENCE = 120


def do(controller, command, sender=None):
    controller.send(command, sender).result(PATIENCE)


def settle(controller):
    """Every chore that was due has been done by the time that this is answered."""
    do(controller, commands.Ready("a moment that never was"))


def until(controller, holds, viewer=None):
    """The first scene that `holds` is true of."""
    changed = threading.Event()
    unsubscribe = controller.subscribe(changed.set)
    try:
        while not holds(scene := controller.scene(viewer)):
            assert changed.wait(PATIENCE), scene
            changed.clear()
        return scene
    finally:
        unsubscribe()


def offered(scene):
    return [offer.label for offer in scene.offers]


def take(controller, label, viewer=None):
    offers = {offer.label: offer for offer in controller.scene(viewer).offers}
    do(controller, offers[label].command, viewer)


def play(controller, move, viewer=None):
    do(controller, commands.Play(move, controller.scene(viewer).moment), viewer)


def simple_move(scene):
    """The lowest play, a check or a call, or standing pat."""
    controls = scene.controls
    if controls.main:
        return controls.main.move
    return controls.picking.move(controls.picking.hints[0] if controls.picking.hints else ())


def guest(controller, name=None):
    """A page that has connected and, if it has a name, sat down."""
    visitor = controller.admit(name or "watcher", "", True).result(PATIENCE)
    if name:
        do(controller, commands.Sit(name, 11), visitor)
    return visitor


def play_out(controller, *viewers, choose=simple_move):
    """To the end of the round, for these guests and for the screen at this machine."""

    def actor():
        return next(((v, s) for v in (*viewers, None) if (s := controller.scene(v)).own_turn), None)

    while not (
        scene := until(controller, lambda s: s.board or s.curtain or s.offers or actor())
    ).board:
        if scene.offers or scene.curtain:
            do(controller, (scene.offers[-1] if scene.offers else scene.curtain.offer).command)
        else:
            viewer, seen = actor()
            play(controller, choose(seen), viewer)
    return scene
