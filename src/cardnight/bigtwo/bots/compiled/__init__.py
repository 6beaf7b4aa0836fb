"""The core, compiled by Numba. Importing this takes half a second: never on the way to launch."""
