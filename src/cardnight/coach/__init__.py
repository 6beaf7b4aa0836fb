"""Advice and review, on top of the experts. It judges from one seat's view and nothing else."""

from cardnight.coach.advice import advice_on, advise, first_advice
from cardnight.coach.evaluation import evaluate

__all__ = ["advice_on", "advise", "evaluate", "first_advice"]
