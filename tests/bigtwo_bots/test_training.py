import numpy as np

from cardnight.bigtwo.bots.instinct import CRITIC, POLICY
from training.bigtwo.train import train


def test_training_repeats_from_its_seed_and_fits_the_package(tmp_path):
    runs = []
    for number, seed in enumerate((1, 1, 2)):
        train(batches=3, seed=seed, out=tmp_path / f"{number}.npz")
        with np.load(tmp_path / f"{number}.npz", allow_pickle=False) as weights:
            runs.append(np.concatenate([weights["policy"], weights["critic"]]))
    assert len(runs[0]) == len(POLICY) + len(CRITIC)
    assert np.array_equal(runs[0], runs[1])
    assert not np.array_equal(runs[0], runs[2])
