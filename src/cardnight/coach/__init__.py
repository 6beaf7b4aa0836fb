"""Advice and review, on top of the experts. It judges from one seat's view and nothing else."""

from cardnight.coach.advice import advise, first_advice
from cardnight.coach.reviewing import Judgement, costliest, decisions, review

__all__ = ["Judgement", "advise", "costliest", "decisions", "first_advice", "review"]
