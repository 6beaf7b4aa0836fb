"""Speed and playing strength. Run each module as `python -m benchmarks.NAME`."""

from cardnight.cli import keep_numpy_to_one_thread

keep_numpy_to_one_thread()
