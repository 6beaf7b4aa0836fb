"""A round of Big Two on a guest's page."""

from cardnight.art.sounds import Sound
from cardnight.bigtwo.events import Dealt, Event, Passed, Placed, Played, TrickWon, WentOut
from cardnight.bigtwo.moves import PASS
from cardnight.bigtwo.scoring import Cause
from cardnight.bigtwo.view import View
from cardnight.cards import Rank
from cardnight.table import sorted_by
from cardnight.web.scenes.parts import (
    Button,
    Controls,
    Cue,
    Line,
    Middle,
    Picking,
    Round,
    Seat,
    signed,
    texts,
)
from cardnight.words import _
from cardnight.games.bigtwo.words import card_count, move_label, narrate, penalty_sum, play_name
from cardnight.words.cards import capitalised

_LONGEST_PLAY = 5


def staged(view: View, seats: list[Seat]) -> Round:
    """It also fills in what the round means for `seats`."""
    for seat, count, passed in zip(seats, view.counts, view.passed, strict=True):
        seat.held, seat.count, seat.out, seat.alarm = count, card_count(count), passed, count == 1
        seat.notes = [_("Passed")] if passed else [_("Last card!")] if count == 1 else []
    names = [seat.name for seat in seats]
    return Round(
        middle=_middle(view, names),
        controls=_controls(view),
        hand=texts(view.hand),
        by_suit=texts(sorted_by("suit", view.hand, view.rules)),
        cues=list(map(_cue, view.events)),
        outcome=narrate(view.result, names) if view.result else "",
        lines=_lines(view, view.result) if view.result else [],
    )


def _middle(view: View, names: list[str]) -> Middle:
    if view.top is None or view.top_seat is None:
        return Middle(details=[narrate(view.events[-1], names)])
    return Middle(
        cards=texts(view.top.cards),
        seat=view.top_seat,
        caption=capitalised(play_name(view.top)),
        details=[_("played by {name}").format(name=names[view.top_seat])],
    )


def _controls(view: View) -> Controls:
    if view.seat is None or view.turn is None:
        return Controls()
    return Controls(
        buttons=[Button(label=move_label(PASS), move=str(PASS), barred=PASS not in view.moves)],
        picking=Picking(most=_LONGEST_PLAY, label=_("Play")),
        hints=True,
        stuck=view.moves == (PASS,),
    )


def _cue(event: Event) -> Cue:
    match event:
        case Dealt():
            return Cue(Sound.DEAL)
        case Played(seat, play):
            return Cue(Sound.BOMB if play.is_bomb else Sound.PLAY, seat)
        case Passed(seat):
            return Cue(Sound.PASS, seat)
        case TrickWon(seat) | Placed(seat):
            return Cue(None, seat)
        case WentOut(seat):
            return Cue(Sound.WIN, seat)


def _lines(view: View, result: WentOut) -> list[Line]:
    lines = {seat: Line(change=signed(view.payoffs[seat])) for seat in view.places}
    lines[result.seat] = Line(detail=_("Went out"), change=signed(result.points), won=True)
    for debt in result.penalties:
        lines[debt.seat] = Line(
            cards=texts(debt.cards),
            lit=texts(
                c for c in debt.cards if c.rank is Rank.TWO and debt.multiplier(Cause.TWOS) > 1
            ),
            detail=penalty_sum(debt),
            change=signed(-debt.points) if view.rules.losers_pay else "",
        )
    return [lines[seat] for seat in sorted(lines)]
