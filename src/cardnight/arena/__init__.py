"""Bots against bots on duplicate deals, with statistics. Nothing is stored."""

from cardnight.arena.contest import Contest
from cardnight.arena.running import play_contest
from cardnight.arena.standings import Estimate, Standing

__all__ = ["Contest", "Estimate", "Standing", "play_contest"]
