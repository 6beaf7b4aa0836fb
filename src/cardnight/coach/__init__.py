"""Advice and review, on top of the experts. It judges from one seat's view and nothing else."""

from cardnight.coach.advice import advise
from cardnight.coach.reviewing import Judgement, costliest, decisions, review

__all__ = ["Judgement", "advise", "costliest", "decisions", "review"]
