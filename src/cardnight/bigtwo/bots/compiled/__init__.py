"""The core, compiled by Numba, which takes half a second to import: never on the way to launch.

Only `cache` is light.
"""
