"""Lessons, puzzles and progress, for any game: pages to read and exercises to play."""
