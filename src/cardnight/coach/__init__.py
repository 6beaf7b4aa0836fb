"""Advice and review, on top of the experts. It judges from one seat's view and nothing else."""

from cardnight.coach.advice import Advice, advise
from cardnight.coach.odds import Chance, PotOdds, draw_chances, pot_odds
from cardnight.coach.reviewing import Judgement, costliest, decisions, review

__all__ = [
    "Advice",
    "Chance",
    "Judgement",
    "PotOdds",
    "advise",
    "costliest",
    "decisions",
    "draw_chances",
    "pot_odds",
    "review",
]
