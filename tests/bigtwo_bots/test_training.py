import numpy as np

from cardnight.bigtwo.bots.networks import CRITIC, POLICY
from training.bigtwo.train import WEIGHTS, train


def test_training_repeats_from_its_seed_and_fits_the_package(tmp_path):
    runs = []
    for number, seed in enumerate((1, 1, 2)):
        train(batches=3, seed=seed, out=tmp_path / f"{number}.npz")
        with np.load(tmp_path / f"{number}.npz", allow_pickle=False) as weights:
            runs.append(np.concatenate([weights["policy"], weights["critic"]]))
    assert len(runs[0]) == len(POLICY) + len(CRITIC)
    assert np.array_equal(runs[0], runs[1])
    assert not np.array_equal(runs[0], runs[2])


def test_training_goes_on_from_the_shipped_weights(tmp_path):
    train(batches=2, seed=1, out=tmp_path / "more.npz", resume=WEIGHTS)
    with np.load(WEIGHTS) as before, np.load(tmp_path / "more.npz") as after:
        assert after["rounds"] > before["rounds"]
        assert 0 < abs(after["critic"] - before["critic"]).max() < 0.01
