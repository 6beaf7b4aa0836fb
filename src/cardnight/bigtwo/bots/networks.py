"""The trained networks' weights. This needs NumPy, but not Numba."""

from importlib.resources import files

import numpy as np

from cardnight.bigtwo.bots.core.simd import aligned

with (files(__package__) / "weights.npz").open("rb") as _file, np.load(_file) as _weights:
    POLICY, CRITIC = aligned(_weights["policy"]), aligned(_weights["critic"])
