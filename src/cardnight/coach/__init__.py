"""Advice and review, on top of the experts. It judges from one seat's view and nothing else."""

from cardnight.coach.advice import advice_on, advise, first_advice
from cardnight.coach.reviewing import Judgement, costliest, decisions, review

__all__ = ["Judgement", "advice_on", "advise", "costliest", "decisions", "first_advice", "review"]
