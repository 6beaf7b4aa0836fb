import statistics
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.pages import reports as words
from cardnight.pages.results import show_results
from cardnight.scene.pages import Page
from cardnight.store.history import Results
from cardnight.store.luck import luck
from cardnight.words.language import speaking
from tests.store.playing import (
    BIGTWO,
    DRAW,
    move,
    played,
    put_away,
    setup_of,
    start,
    statistics_of,
)
from tests.tables import play_round

QUICK = bigtwo.Rules(target=1, two_player_cards=13)


def test_results_are_those_of_the_rounds_played(store):
    rules = draw.Rules(ante=1, bet=1, betting="fixed-limit")
    table = played(store, rules, "always-call", "you", rounds=25)
    rounds = store.load(table.id).rounds
    payoffs = [past.payoffs[1] for past in rounds]
    found = statistics_of(store, "Bo")
    overall = found.of(POKER).overall
    assert (overall.rounds, overall.won) == (25, sum(payoff > 0 for payoff in payoffs))
    assert overall.mean == pytest.approx(statistics.fmean(payoffs))
    assert overall.margin == pytest.approx(2.064 * statistics.stdev(payoffs) / 5, rel=0.005)
    assert [point.chips for point in found.wallet_history] == [
        1000 + sum(payoffs[:n]) for n in range(26)
    ]
    dealt = Counter(draw.evaluate(past.deal.hands[1]).category for past in rounds)
    assert found.of(POKER).luck.dealt == tuple(dealt[category] for category in range(9))
    assert found.of(POKER).luck.expected[1] == pytest.approx(25 * 0.422569)
    assert found.of(BIG_TWO).overall is None


def test_every_stretch_of_form_is_long_enough_for_an_interval(store):
    rules = draw.Rules(ante=1, bet=1, betting="fixed-limit")
    for rounds in (13, 6, 4, 19, 2, 3):
        put_away(store, rules, "you", "always-call", rounds=rounds)
    form = statistics_of(store).of(POKER).form
    assert [stretch.rounds for stretch in form] == [23, 24]
    assert None not in [stretch.margin for stretch in form]


def test_rounds_are_filed_under_the_strongest_opponent(store):
    for kinds in (["guest", "easy"], ["easy", "normal"], ["easy"], ["normal"]):
        put_away(store, DRAW, "you", *kinds)
    by_opponents = statistics_of(store).of(POKER).by_opponents
    assert [(kind, results.rounds) for kind, results in by_opponents.items()] == [
        ("easy", 1),
        ("normal", 2),
        ("people", 1),
    ]


def test_only_finished_matches_without_practice_count_as_matches(store):
    won = [played(store, QUICK, "you", "random", seed=n).match.winners for n in range(4)]
    played(store, BIGTWO)
    undone = start(store, setup_of(QUICK))
    undone.deal()
    move(undone, 2)
    undone.undo()
    play_round(undone)
    record = statistics_of(store).of(BIG_TWO)
    assert 0 < won.count((0,)) < 4
    assert (record.matches, record.matches_won, record.overall.rounds) == (4, won.count((0,)), 5)


def test_leaving_big_two_while_ahead_is_no_win(store):
    table = played(store, BIGTWO, "you", "you")
    table.leave()
    (leader,) = table.match.winners
    record = statistics_of(store, table.setup.players[leader].name).of(BIG_TWO)
    assert (record.matches, record.matches_won) == (1, 0)


def test_the_round_in_progress_shows_in_no_statistic(store):
    table = played(store, BIGTWO, "you", "you")
    before = statistics_of(store, "Bo")
    table.deal()
    assert statistics_of(store, "Bo") == before


@pytest.mark.parametrize(("seats", "twos"), [(2, 2), (4, 1), (3, 4 * 50 / 51 / 3)])
def test_chance_shares_out_the_twos_at_every_table_size(store, seats, twos):
    table = played(store, BIGTWO, *["you"] * seats)
    lucks = [statistics_of(store, player.name).of(BIG_TWO).luck for player in table.setup.players]
    due = [sum(n * chance for n, chance in enumerate(found.expected)) for found in lucks]
    assert statistics.fmean(due) == pytest.approx(twos)
    hands = store.load(table.id).rounds[0].deal.hands
    assert [found.dealt.index(1) for found in lucks] == [str(hand).count("2") for hand in hands]


@pytest.mark.parametrize(
    ("counts", "unusual"),
    [((304, 439, 213, 41, 3), False), ((400, 400, 170, 28, 2), True), ((3, 0, 0, 0, 0), None)],
)
def test_a_crooked_deal_is_told_from_a_fair_one(counts, unusual):
    hands = [(52, 13, twos, count) for twos, count in enumerate(counts)]
    assert luck(BIG_TWO, hands).unusual is unusual


def test_rounds_under_redeals_count_in_the_results_but_not_in_the_test_of_a_fair_deal(store):
    put_away(store, bigtwo.Rules(redeal_weak_hands=True), rounds=2)
    found = statistics_of(store).of(BIG_TWO)
    assert (found.overall.rounds, sum(found.luck.dealt), sum(found.luck.expected)) == (2, 0, 0)
    show_results(page := Page("progress", "Progress"), BIG_TWO, statistics_of(store))
    assert "too early to tell" in str(page)
    put_away(store, BIGTWO)
    found = statistics_of(store).of(BIG_TWO)
    assert (found.overall.rounds, sum(found.luck.dealt)) == (3, 1)


@pytest.mark.parametrize(
    ("latest", "verdict"), [(1.4, "within luck"), (1.5, "are better"), (-1.5, "are below")]
)
def test_a_change_of_form_within_its_noise_is_called_luck(store, latest, verdict):
    played(store, DRAW)
    found, page = statistics_of(store), Page("progress", "Progress")
    form = (Results(50, 20, 0.0, 1.0), Results(50, 20, latest, 1.0))
    show_results(page, POKER, replace(found, games=(replace(found.of(POKER), form=form),)))
    assert verdict in str(page)


def test_a_match_in_words(store):
    summary = store.summary(played(store, DRAW).id)
    ann, bo = summary.entrants
    entrants = replace(ann, score=1200, won=True), replace(bo, score=-1200)
    summary = replace(summary, entrants=entrants)
    assert words.match_line(summary) == "Five-card draw, after 1 hand: Ann (+1,200) and Bo (-1,200)"
    assert words.outcome(summary) == "Unfinished"
    assert words.outcome(replace(summary, finished=True, imported=True)) == ("Ann won (imported)")
    long_ago = datetime.now(UTC) - timedelta(days=9)
    assert words.when_played(long_ago) == f"{long_ago.astimezone():%Y-%m-%d %H:%M}"


def test_the_history_names_a_game_as_its_rules_do(store):
    table = played(store, bigtwo.PRESETS["hong-kong"])
    with speaking("zh_TW"):
        assert words.match_line(store.summary(table.id)).startswith("鋤大D")
