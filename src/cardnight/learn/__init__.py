"""Lessons, puzzles and reviews, for any game. Their screens are in `pages`."""
