"""Reviews of matches, worked out in the background, and the progress that they add up to."""
