import shutil

from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.store import learning
from cardnight.store.history import DueReview, Mistake
from cardnight.table.judgements import JUDGE, Judgement, RoundReview
from tests.store.playing import (
    BIGTWO,
    SAMPLES,
    played,
    sql,
)

SLIP = Judgement(
    position=0,
    played=Appraisal("pass", -2.0, 0.1, 0.2),
    accuracy=10,
    best=Appraisal("2s", 1.0, 0, 0.5),
    theme="passing",
)


def review(index=0, seat=0, judge=JUDGE):
    return RoundReview(index=index, seat=seat, judgements=(SLIP,), judge=judge)


def test_a_profile_has_the_mistakes_of_its_own_seat_until_the_match_is_deleted(store):
    table = played(store, BIGTWO, rounds=2)
    ann, kept = table.setup.players[0].person, [review(0), review(1), review(0, seat=1)]
    for each, due in zip(kept, [[1, 0], [1], []], strict=True):
        assert store.unreviewed(ann, BIG_TWO) == [DueReview(1, index, 0) for index in due]
        store.keep_review(1, table.match, each)
    assert store.reviews(1) == kept
    assert store.mistakes(ann, BIG_TWO) == [Mistake(1, 0, 0, SLIP), Mistake(1, 1, 0, SLIP)]
    table.close()
    store.delete(1)
    store.keep_review(1, table.match, review())
    assert store.mistakes(ann, BIG_TWO) == store.reviews(1) == []


def test_an_older_judges_review_counts_nowhere_and_is_due_however_far_back(store, monkeypatch):
    monkeypatch.setattr(learning, "REVIEWED_UNASKED", 1)
    table = played(store, BIGTWO, rounds=3)
    ann = table.setup.players[0].person
    store.keep_review(1, table.match, review(0, judge=JUDGE - 1))
    assert store.reviews(1) == store.reviews_of(ann, BIG_TWO) == store.mistakes(ann, BIG_TWO) == []
    assert store.unreviewed(ann, BIG_TWO) == [DueReview(1, 2, 0), DueReview(1, 0, 0)]


def test_a_review_is_not_kept_under_the_number_of_another_match(store):
    played(store, BIGTWO)
    store.keep_review(1, played(store, BIGTWO, seed=2).match, review())
    assert store.reviews(1) == []


def test_a_garbled_review_is_passed_over(store, home, told):
    store.keep_review(1, played(store, BIGTWO).match, review())
    sql(home, "UPDATE reviews SET review = '{}'")
    assert store.reviews(1) == told == []


def test_a_match_from_before_reviews_were_stored_keeps_one(home, launch):
    home.mkdir()
    shutil.copy(SAMPLES / "database-1.db", home / "cardnight.db")
    store = launch()
    store.keep_review(1, store.load(1), review())
    assert launch().reviews(1) == [review()]
