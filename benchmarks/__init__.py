"""Speed and playing strength. Run each module as `python -m benchmarks.NAME`."""
