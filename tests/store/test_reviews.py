import shutil

from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.store.history import Mistake
from cardnight.table.judgements import Judgement, RoundReview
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
    sound=("2s",),
    theme="passing",
)


def review(index=0, seat=0):
    return RoundReview(index=index, seat=seat, judgements=(SLIP,))


def test_a_profile_has_the_mistakes_of_its_own_seat_until_the_match_is_deleted(store):
    table = played(store, BIGTWO, rounds=2)
    ann, kept = table.setup.players[0].person, [review(0), review(1), review(0, seat=1)]
    for each in kept:
        assert store.unreviewed(ann, BIG_TWO) == ([] if each.seat else [(1, 0)])
        store.keep_review(1, table.match, each)
    assert store.reviews(1) == kept
    assert store.mistakes(ann, BIG_TWO) == [Mistake(1, 0, 0, SLIP), Mistake(1, 1, 0, SLIP)]
    table.close()
    store.delete(1)
    store.keep_review(1, table.match, review())
    assert store.mistakes(ann, BIG_TWO) == store.reviews(1) == []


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
