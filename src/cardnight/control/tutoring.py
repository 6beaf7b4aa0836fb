"""How an exercise takes part in its table. Only the controller's thread changes anything."""

from cardnight.control.live_table import LiveTable
from cardnight.control.situation import Message, Situation
from cardnight.learn.exercise import Exercise, Response
from cardnight.refusal import Refused
from cardnight.scene import Offer, Scene, commands
from cardnight.words import Problem, _


def tutor(live: LiveTable, exercise: Exercise, command: commands.Play | commands.Prompt) -> None:
    now = live.now
    if isinstance(command, commands.Prompt):
        _respond(live, exercise.prompted(now.match, command.key))
    elif not now.is_held:
        move = now.match.checked(now.viewpoint.seat, command.move)
        _respond(live, exercise.answered(now.match, move))


def record_if_done(live: LiveTable) -> None:
    now = live.now
    if now.exercise and not now.recorded and now.exercise.is_done(now.match):
        live.change(recorded=True)
        try:
            now.exercise.record(now.match)
        except (Refused, Problem) as problem:
            live.tell(Message.of(problem))


def stage(exercise: Exercise, now: Situation, scene: Scene) -> None:
    """Its own buttons take the place of the table's."""
    match = now.match
    scene.guide, scene.offers = exercise.guide(match), exercise.offers(match)
    scene.title, scene.undo, scene.over = scene.guide.title, None, False
    scene.aids = exercise.aids(match)
    scene.menu = (Offer(label=_("Back"), command=commands.Back()),)
    if scene.controls.picking and not exercise.dims_unplayable:
        scene.controls.picking.unplayable = ()
    if scene.trick:
        scene.facts = scene.facts[1:]  # the first is the goal of a whole match
    if scene.board:  # of the round alone
        scene.board.title, scene.board.champions = scene.guide.title, ()
    for offer in (*scene.offers, *scene.aids):
        if isinstance(offer.command, commands.Prompt):
            offer.command = commands.Prompt(offer.command.key, now.moment)
    if scene.offers:
        scene.own_turn, scene.prompt = False, None


def _respond(live: LiveTable, response: Response) -> None:
    if response.move is not None:
        live.play(live.now.viewpoint.seat, response.move)
    live.change(exercise=response.exercise, retakes=live.now.retakes + 1)
