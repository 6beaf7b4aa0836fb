"""Puzzles: those that ship, a player's own mistakes, and the deal of the day."""
