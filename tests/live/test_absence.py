"""Nobody wins or loses by a move that they did not choose, and they are told what was done."""

import random
import time
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.coach.judging import review_round
from cardnight.games import game_of
from cardnight.live import absence, offers_about, state
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.store.records import parse_record, write_record
from cardnight.table import Replay
from cardnight.words import Problem
from cardnight.words.language import speaking
from tests.live.rooms import NEVER, POKER, for_friends, play_out, poker_for, result_of, simple_move
from tests.tables import players, refusal_of, setup_for

BLINK = 0.01
TOURNAMENT = draw.Rules(buy_in=100, stakes_double_every=5)


@pytest.fixture
def quick_clock(monkeypatch):
    monkeypatch.setattr("cardnight.store.clubs.CLOCKS", (0, BLINK, 120))
    return commands.SetOption("clock", BLINK)


@pytest.fixture
def table_for(club):
    """New guests at a table of the club's, once it has been dealt."""

    def table_for(rules, *names, **more):
        first, *others = phones = [club.phone(name) for name in names]
        first.start(for_friends(first, rules, *["guest"] * len(others), **more))
        for phone in others:
            phone.sit(first.table.id)
        first.take("I am ready")
        first.do(commands.DealNow(first.now.moment))
        return phones

    return table_for


def bet_or_stand(scene):
    wager = scene.controls.wager
    return "bet 20" if wager and wager.verb == "bet" and wager.steps else simple_move(scene)


def made_for(match, seat, index=-1):
    played, states = match.rounds[index], match.states(index)
    return [str(played.moves[n]) for n in played.automatic if states[n].turn == seat]


def by_the_host(club, ann, bo, command):
    club.host.go(ann.table.id).do(command)


def after_a_nudge(club, ann, bo, command):
    for label in ("Nudge Ann", "Play on without Ann"):
        bo.until(lambda scene, label=label: label in [aid.label for aid in scene.aids])
        bo.take(label)


@pytest.mark.parametrize(
    ("way", "command"),
    [
        (by_the_host, commands.StandIn(0, True)),
        (by_the_host, commands.GiveToBot(0, "hard")),
        (by_the_host, commands.FreeSeat(0)),
        (after_a_nudge, None),
        (lambda club, ann, bo, command: ann.leave(), None),
    ],
    ids=["stand in", "give to a bot", "free", "nudge", "leave"],
)
def test_at_poker_somebody_absent_checks_or_folds_and_sits_out(
    club, table_for, monkeypatch, way, command
):
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 0)
    ann, bo, cy = table_for(POKER, "Ann", "Bo", "Cy")
    way(club, ann, bo, command)
    ended = play_out(bo, cy, choose=bet_or_stand)
    assert made_for(bo.now.match, 0) == ["check", "fold"]
    assert [line for line in ended.log if "automatic" in line] == [
        "Ann checked. (automatic)",
        "Ann folded. (automatic)",
    ]
    for phone in (bo, cy):
        phone.take("Ante up 10")
    bo.until(lambda scene: scene.number == 2)
    play_out(bo, cy)
    own = [result_of(each, ann.id) for each in club.store.results(table=bo.table.id)]
    assert [result and result.payoff for result in own] == [-10, None]


def test_nobody_but_the_player_brings_them_back_into_the_betting(club, table_for):
    ann, bo, _cy = table_for(POKER, "Ann", "Bo", "Cy")
    host = club.host.set(speed=NEVER).go(ann.table.id)
    host.do(offers_about(1, host.viewer, host.now)[0].command)
    host.do(commands.StandIn(1, False))
    assert [offer.label for offer in offers_about(1, host.viewer, host.now)] == [
        "Free seat",
        "Give to a bot",
    ]
    assert bo.offered() == ["I am back"]


def test_a_stand_in_that_was_asked_for_bets_and_its_owner_hears_what_it_did(table_for):
    ann, bo = table_for(POKER, "Ann", "Bo")
    assert "bets your chips" in ann.offer("Let a bot play for me").detail
    ann.take("Let a bot play for me")
    ann.change(connected=False)
    staked = moves = total = 0
    while not staked:
        play_out(bo, choose=bet_or_stand)
        made = made_for(bo.now.match, 0)
        staked = sum(move.startswith(("call", "bet", "raise")) for move in made)
        moves, total = moves + len(made), total + bo.now.match.rounds[-1].payoffs[0]
        if not staked:
            bo.do(commands.DealNow(bo.now.moment))
    (line,) = ann.change(connected=True).words()
    assert line.startswith(f"While you were away, {moves} moves were made for you")
    assert line.endswith(f" and your result was {total:+,}.") == bool(total)
    with speaking("zh_TW"):
        assert not any(letter.isascii() and letter.isalpha() for letter in ann.words()[0])


@pytest.mark.parametrize("absent", [{"connected": False}, "in a lesson"], ids=str)
def test_no_ante_is_posted_for_somebody_who_is_not_there(table_for, monkeypatch, absent):
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", BLINK)
    ann, bo, cy = table_for(POKER, "Ann", "Bo", "Cy")
    wallet = play_out(ann, bo, cy).seats[2].wallet
    cy.change(**{"covered": cy.viewer.tables} if absent == "in a lesson" else absent)
    ann.do(commands.SetOption("auto_deal", True))
    assert ann.until(lambda scene: scene.number == 2).seats[2].wallet == wallet
    assert cy.call() == "The table played on without you"
    cy.change(connected=True, covered=frozenset())
    assert (cy.words(), cy.call()) == (["While you were away, you sat out 1 hand."], None)


def test_the_host_deals_no_ante_to_a_guest_who_is_gone(copy, seat):
    host, bo = seat(draw.Rules(), "you", "guest", "easy"), copy.phone("Bo")
    bo.change(connected=False)
    host.take("Ante up 10")
    assert host.now.match.rounds[0].absent == {1}


def test_a_deal_that_needs_somebody_who_is_away_calls_them_and_waits(copy, seat):
    host, bo = seat(draw.Rules(), "you", "guest"), copy.phone("Bo")
    bo.change(covered=bo.viewer.tables)
    host.take("Ante up 10")
    assert (host.scene().prompt.text, bo.call()) == ("Waiting for Bo", "Play the next hand?")
    bo.change(covered=frozenset()).take("I am ready")
    assert host.until(lambda scene: scene.number).own_turn


@pytest.mark.parametrize("rules", [POKER, bigtwo.Rules()], ids=["draw", "bigtwo"])
def test_a_bot_can_keep_an_open_seat_for_a_late_friend(seat, rules):
    host = seat(rules, "you", "guest")
    stand_in, _to_a_bot = offers_about(1, host.viewer, host.now)
    host.do(stand_in.command)
    host.do(commands.Ready(host.now.moment))
    assert (stand_in.label, play_out(host).seats[1].stood_in) == ("Stand in", True)


def test_a_tournament_deals_to_the_absent_but_its_rematch_does_not(club, table_for):
    ann, bo, cy = table_for(TOURNAMENT, "Ann", "Bo", "Cy", rounds=2)
    play_out(ann, bo, cy)
    cy.take("Sit out")
    for label in ("Ante up 10", "Rematch"):
        deal = ann.now.deal
        for phone in (ann, bo):
            phone.take(label)
        ann.until(lambda scene, deal=deal: scene.deal != deal)
        play_out(ann, bo)
    (tournament,) = club.store.results(table=ann.table.id)
    assert result_of(tournament, cy.id).rounds == 2
    assert cy.id not in [player.person for player in ann.now.match.dealt_to]
    assert "The match began without you. Take a seat to join it." in cy.words()


@given(
    st.sampled_from(list(bigtwo.rules.PRESETS.values())),
    st.integers(2, 4),
    st.booleans(),
    st.integers(0, 2**32),
)
def test_no_move_made_for_somebody_feeds_the_winner(preset, seats, locks_out, seed):
    """Even where the stand-in chooses at random, and the others play badly too."""
    rules = replace(
        preset,
        feeder_pays=True,
        last_card_rule=False,
        play_for_places=False,
        pass_locks_out=locks_out,
    )
    match = game_of(rules).new_match(setup_for(rules, players(*["you"] * seats), seed=seed))
    match, rng = match.dealt(), random.Random(seed)
    while match.turn is not None:
        chosen = rng.choice(match.state.view(match.turn).moves)
        match = match.played_unasked(rng.choice([chosen, match.idle_move]))
        assert match.state.careless is None
    assert match.state.view(None).result.feeder is None


def test_the_lowest_card_is_not_played_for_somebody_before_a_last_card():
    rules = bigtwo.Rules(feeder_pays=True)
    for seed in range(100):
        setup = setup_for(rules, players("you", "you"), seed=seed)
        match = game_of(rules).new_match(setup).dealt()
        while match.turn is not None and match.state.careless is None:
            before, match = match, match.played(match.state.view(match.turn).moves[0])
        if match.turn is not None:
            break
    unsafe = match.rounds[-1].moves[-1]
    assert before.played_unasked(unsafe).state.careless is None
    assert before.played(before.idle_move).state.careless is None


def test_a_move_made_for_somebody_is_marked_wherever_it_goes_and_is_not_judged(club, table_for):
    ann, bo = table_for(POKER, "Ann", "Bo")
    ann.play("check")
    club.host.go(ann.table.id).do(commands.StandIn(0, True))
    play_out(bo, choose=bet_or_stand)
    stored = club.store.load(bo.table.match_id)
    record = write_record(stored, datetime.now(UTC)).decode()
    replay = Replay(parse_record(record.encode())[0], 0)
    assert (stored.rounds[0].automatic, replay.automatic) == ((2,), (2,))
    assert '"automatic": [2]' in record
    assert "Ann folded. (automatic)" in replay.scene(3, 0).log
    assert "automatic" not in " ".join(replay.scene(2, 0).log)
    review = review_round(replay, 0)
    assert ([each.position for each in review.judgements], review.habits) == ([0], ())
    with pytest.raises(Problem, match="checksum"):
        parse_record(record.replace('"automatic": [2]', '"automatic": [1]').encode())
    with pytest.raises(Problem, match="must list places"):
        parse_record(record.replace('"automatic": [2]', '"automatic": [7]').encode())


def test_a_move_in_advance_is_ones_own(table_for):
    ann, bo = table_for(POKER, "Ann", "Bo")
    bo.take("Check or fold")
    ann.play("bet 20")
    assert "Bo folded." in ann.until(lambda scene: scene.board).log
    assert (ann.now.match.rounds[0].automatic, bo.words()) == ((), [])


@pytest.mark.parametrize("rules", [POKER, bigtwo.Rules()], ids=["draw", "bigtwo"])
@pytest.mark.parametrize("rounds", [None, 1], ids=["next round", "rematch"])
def test_with_a_clock_nobody_is_waited_for_between_rounds(table_for, quick_clock, rules, rounds):
    ann, bo, cy = table_for(rules, "Ann", "Bo", "Cy", rounds=rounds)
    ended = play_out(ann, bo, cy)
    ann.do(commands.SetOption("clock", 120))
    assert ann.scene().clock is None
    for phone in (ann, bo):
        phone.do(commands.Ready(ended.moment))
    assert cy.table.call_to(cy.viewer).clock.whole == ann.scene().clock.whole == 120
    ann.do(quick_clock)
    ann.until(lambda scene: scene.deal != ended.deal)
    first = ann.now.match.rounds[0 if rounds else 1]
    assert first.absent == ({2} if rules is POKER else set())
    assert (cy.scene().seat is None) == (bool(rounds) and rules is not POKER)


def test_with_a_clock_neither_the_broke_nor_the_host_are_waited_for(copy, seat, quick_clock):
    host = seat(draw.Rules(buy_in=500), "you", "guest", "guest", "easy", wallets=(500, 0, 500, 500))
    _broke, cy = copy.phone("Bo"), copy.phone("Cy")
    host.do(quick_clock)
    cy.take("I am ready")
    cy.until(lambda scene: scene.number)
    assert cy.now.match.rounds[0].absent == {0, 1}


def test_a_pause_keeps_the_time_that_was_left_and_outlasts_a_restart(club, table_for, launch):
    ann, bo = table_for(POKER, "Ann", "Bo")
    ann.do(commands.SetOption("clock", 120))
    table = ann.table
    table.ask(lambda: table.change(since=time.monotonic() - 100)).result()
    bo.take("Pause")
    left = ann.scene().clock.left
    ann.do(commands.Pause(True))
    ann.do(commands.SetOption("coach", True))
    club = launch()
    club.room.open_club()
    ann = club.phone(token=ann.viewer.token)
    assert (ann.scene().clock.left, ann.scene().clock.paused) == (left, True)
    for _tap in range(2):
        ann.do(commands.Pause(False))
    assert ann.scene().clock.left <= left <= 20


def test_a_late_tap_counts_for_nothing_and_is_answered(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    in_advance, leave, stand_in = (
        bo.offer(label).command
        for label in ("Check or fold", "Leave table", "Let a bot play for me")
    )
    while ann.now.trick == in_advance.trick:
        on_turn = ann.until(lambda s: s.own_turn or bo.scene().own_turn or ann.now.match.trick > 1)
        if ann.now.trick == in_advance.trick:
            (ann if on_turn.own_turn else bo).play()
    assert refusal_of(bo.do, in_advance) is Reason.TOO_LATE
    ready = commands.Ready(play_out(ann, bo).moment)
    ann.do(ready)
    bo.change(connected=False)
    ann.do(commands.DealNow(ready.moment))
    for command in (ready, leave, stand_in):
        assert refusal_of(bo.do, command) is Reason.TOO_LATE


def test_a_second_tap_on_ready_needs_no_answer(table_for):
    ann, bo = table_for(POKER, "Ann", "Bo")
    ready = commands.Ready(play_out(ann, bo).moment)
    for phone in (ann, bo):
        phone.do(ready)
    bo.until(lambda scene: scene.number == 2)
    bo.do(ready)


def test_a_pass_in_advance_is_for_its_own_trick(table_for):
    phones = table_for(bigtwo.Rules(), "Ann", "Bo", "Cy")
    leader, second, third = (phones[(phones[0].now.match.turn + n) % 3] for n in range(3))
    leader.play()
    offline = third.offer("Pass on my turn").command
    second.play("pass")
    third.play("pass")
    leader.play()
    assert refusal_of(third.do, offline) is Reason.TOO_LATE


def test_a_nudge_calls_with_its_time_and_is_not_left_for_a_latecomer(club, table_for, monkeypatch):
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 0)
    ann, bo = table_for(bigtwo.Rules(), "Ann", "Bo")
    play_out(ann, bo)
    ann.take("Next round")
    ann.until(lambda scene: scene.aids)
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 600)
    ann.take("Nudge Bo")
    call = bo.table.call_to(bo.viewer)
    assert (call.label, call.clock.whole) == ("Ann is waiting for you.", 15)
    club.host.set(speed=NEVER)
    bo.leave()
    di = club.phone("Di").sit(ann.table.id)
    assert (di.scene().notices, di.now.patience) == ((), state.Patience.WHOLE)


def test_a_table_does_not_deal_by_itself_for_somebody_who_is_broke(copy, seat):
    host = seat(draw.Rules(buy_in=500), "you", "guest", "always-call", wallets=(500, 0, 500))
    bo = copy.phone("Bo")
    host.do(commands.Ready(host.now.moment))
    play_out(host)
    host.do(commands.SetOption("auto_deal", True))
    assert bo.scene().clock
    host.take("Let a bot play for me")
    assert bo.scene().clock is None


def test_no_round_is_played_out_in_an_empty_room(club, table_for):
    ann, bo = table_for(bigtwo.Rules(), "Ann", "Bo")
    club.host.set(speed=NEVER)
    for phone in (ann, bo):
        phone.take("Let a bot play for me")
        phone.change(connected=False)
    club.host.set(speed="instant").go(ann.table.id)
    time.sleep(0.1)
    assert ann.now.match.rounds[0].moves == ()
    ann.change(connected=True).until(lambda scene: scene.board)


@pytest.mark.parametrize("comes_to_play", [False, True])
def test_somebody_alone_with_bots_is_called_once_another_person_waits(club, comes_to_play):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    ann.start(for_friends(ann, POKER, "always-call"))
    ann.do(commands.SetOption("latecomers", True))
    ann.do(commands.Ready(ann.now.moment))
    ann.until(lambda scene: scene.own_turn)
    assert ann.call() is None
    if comes_to_play:
        bo.sit(ann.table.id).go(None)
    else:
        bo.go(ann.table.id)
    assert ann.call() == "Your turn at the table"
