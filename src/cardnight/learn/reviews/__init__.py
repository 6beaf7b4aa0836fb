"""Reviews of matches, which the coach works out a round at a time."""
