"""A deal and a coach for the tests of each face's aids."""

import random

from msgspec.structs import replace

from cardnight.cards import read_cards
from cardnight.draw.dealing import shuffle
from cardnight.live.coaching import Adviser
from cardnight.scene import Advice, Insight, Remark, Tone
from cardnight.table import Round

HANDS = (
    "3c 4d 5h 6s 7c 9c 9d Jc Jd Js Kh Kd 2s",
    "3d 4c 5c 8c 8d Tc Td Qc Qd Ac Ad 2c 2d",
    "3h 4h 5d 6c 6d 7d 8h 9h Th Qh Kc Ah 2h",
    "3s 4s 5s 6h 7h 7s 8s 9s Ts Jh Qs Ks As",
)
SOUND, BLUNDER = "discard 7c 2h", "discard As Ah Ad"  # after `before_a_draw`
REASON = "It keeps your pair of nines together, and leaves one single fewer to get rid of."
PLAN = "Lead the straight, and win the lead back with the 2♠."


def hire_a_wordy_coach(monkeypatch):
    """It advises the last three legal moves, and has one insight."""

    def advise(view, evaluation):
        verdicts = Remark("Best", Tone.GOOD), Remark("Good", Tone.GOOD), Remark("Mistake")
        previews = [view.game.preview(move, view.round) for move in view.round.moves[::-1]]
        return tuple(
            Advice(p.move, p.cards, p.amount, p.label, "+3.2 points, wins 41%", REASON, verdict)
            for p, verdict in zip(previews, verdicts, strict=False)
        )

    def answer(adviser, question, found, answer=Adviser._answer):
        groups = read_cards("3c 4d 5h 6s 7c"), read_cards("Kh Kd")
        found.insights = (Insight("The split", PLAN, groups),) * bool(found.advice)
        answer(adviser, question, found)

    monkeypatch.setattr("cardnight.coach.advise", advise)
    monkeypatch.setattr("cardnight.coach.first_advice", lambda view: ())
    monkeypatch.setattr(Adviser, "_answer", answer)


def before_a_draw(table, hidden="Ks Qd 8c 5h 3s"):
    """Sets a live poker table of two so that the first seat is to draw to three aces."""

    def set_position():
        match = table.state.match
        deal = shuffle(match.scores, 1, random.Random(1), ["As Ah Ad 7c 2h", hidden])
        dealt = replace(match, rounds=(Round(deal, match.scores),))
        table.key = None  # a deal that no seed gives cannot be saved
        table.change_match(dealt.advanced(deal.start(match.setup.rules)))
        table.change_match(table.state.match.played("check").played("check"))

    table.ask(set_position).result()
