"""What every face is told to say, in positions where the faces once differed or were wrong."""

import pytest

from cardnight import IllegalMove, bigtwo, draw
from cardnight.scene import CueKind, Tone
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from tests.tables import match_at, match_of, play_round, table_of

HONG_KONG = bigtwo.PRESETS["hong-kong"]


def after(state, *moves, seat=None):
    match = match_at(state)
    for move in moves:
        match = match.played(move)
    return scene_of(view_of(match, seat))


def poker(hands, stacks=None, **rules):
    stacks = stacks or [1000] * len(hands)
    return draw.deal(stacks, len(hands) - 1, draw.Rules(**rules), hands=hands)


def rows(scene):
    return {scene.seats[row.seat].name: row for row in scene.board.rows}


@pytest.mark.parametrize(
    ("rules", "kind"), [(bigtwo.Rules(), CueKind.BOMB), (HONG_KONG, CueKind.PLAY)]
)
def test_four_of_a_kind_is_a_bomb_only_where_the_rules_say_so(rules, kind):
    scene = after(bigtwo.deal(hands=["3c 3d 3h 3s 4c 9s Ts", "5c"], rules=rules), "3c 3d 3h 3s 4c")
    assert (scene.cues[-1].kind, scene.trick.plays[-1].bomb) == (kind, kind is CueKind.BOMB)


@pytest.mark.parametrize(
    ("settings", "rounds", "goal"),
    [
        ({}, None, "First to 50"),
        ({}, 3, "Best score after 3 rounds, or first to 50"),
        ({"lowest_wins": True}, None, "Lowest score when somebody reaches 50"),
    ],
)
def test_the_goal_is_what_ends_the_match(settings, rounds, goal):
    match = match_of(bigtwo.Rules(**settings), "you", "you", rounds=rounds)
    assert scene_of(view_of(match, 0)).facts[0] == goal


def test_at_the_end_it_is_the_champion_who_is_lit_whoever_won_the_last_round():
    for seed in range(50):
        table = table_of(bigtwo.Rules(target=999), *["greedy"] * 3, seed=seed, rounds=2)
        play_round(table)
        play_round(table)
        if table.match.state.winner not in table.match.winners:
            break
    assert table.match.state.winner not in table.match.winners
    board = scene_of(view_of(table.match, None)).board
    assert (
        [row.seat for row in board.rows if row.best]
        == [board.rows[0].seat]
        == [*table.match.winners]
    )


def test_a_pass_that_locks_out_and_a_lead_that_cannot_pass_are_explained():
    state = bigtwo.deal(hands=["3c 9s Js", "4c 5c", "6c 7c"])
    assert after(state, "3c", "pass", "6c", seat=1).prompt.text == (
        "You passed, so you are out until the next lead"
    )
    assert after(state, seat=0).controls.buttons[0].refusal == "You lead, so you cannot pass."


@pytest.mark.parametrize(
    ("preset", "top", "play", "decider"),
    [
        ("hong-kong", "3d 5d 7d 9d Kd", "4s 5s 7s 9s Js", "the higher top card wins"),
        ("classic", "3s 5s 7s 9s Js", "4d 5d 7d 9d Kd", "the higher suit wins"),
        ("taiwan", "3c 3s", "3d 3h", "the 3♠ is above the 3♥"),
        (
            "taiwan",
            "3c 4c 5d 6c 7c",
            "As 2s 3d 4s 5s",
            "A-2-3-4-5 is a lower straight than 3-4-5-6-7",
        ),
    ],
)
def test_a_play_that_is_too_low_is_told_what_decided(preset, top, play, decider):
    state = bigtwo.deal(hands=[top + " Qh", play], rules=bigtwo.PRESETS[preset]).play(top)
    with pytest.raises(IllegalMove, match=decider):
        state.play(play)


def test_a_penalty_is_shown_factor_by_factor():
    hands = ["3c 3d 2s", "7c 7d 7h 7s 2c"]
    scene = after(
        bigtwo.deal(hands=hands, rules=bigtwo.PRESETS["taiwan-online"]), "3c 3d", "pass", "2s"
    )
    assert rows(scene)["Bo"].detail == (
        "5 cards × 2 for a two × 2 for a four of a kind × 2 for the winner's two = 40"
    )
    assert rows(scene)["Bo"].change.text == "-40"


def test_the_board_says_who_fed_the_winner():
    rules = bigtwo.Rules(feeder_pays=True, losers_pay=True)
    state = bigtwo.deal(hands=["3c 4c 4d 4h", "5c Ks", "9c"], rules=rules)
    board = rows(after(state, "3c", "5c", "9c"))
    assert board["Ann"].detail == "3 cards\nPaid by Bo"
    assert (board["Ann"].change, board["Bo"].change.text) == (None, "-4")


def test_the_board_shows_each_pairs_settlement():
    rules = bigtwo.Rules(pairwise=True, losers_pay=True)
    board = rows(after(bigtwo.deal(hands=["3c", "4c 5c 6c", "7c", "8c"], rules=rules), "3c"))
    assert {name: (row.change.text, row.detail.split("\n")[1]) for name, row in board.items()} == {
        "Ann": ("+5", "3 from Bo, 1 from Cy, 1 from Di"),
        "Bo": ("-7", "3 to Ann, 2 to Cy, 2 to Di"),
        "Cy": ("+1", "1 to Ann, 2 from Bo"),
        "Di": ("+1", "1 to Ann, 2 from Bo"),
    }


def test_a_redeal_is_told_on_the_table_until_the_first_play_and_stays_in_the_log():
    rules = bigtwo.Rules(redeal_weak_hands=True)
    matches = (match_of(rules, *["you"] * 4, seed=seed).dealt() for seed in range(99))
    match = next(match for match in matches if match.rounds[0].deal.redeals == 1)
    dealt, led = (scene_of(view_of(each, 0)) for each in (match, match.played(match.idle_move)))
    assert dealt.trick.caption == led.log[0] != led.trick.caption
    assert led.log[0] == "Somebody had a weak hand, so the cards were dealt again."


@pytest.mark.parametrize(
    ("hand", "moves", "task"),
    [
        ("5d Ks", ["3c"], "You must beat the 3♣ with your highest card, the K♠"),
        ("5d 5c 5h 5s Ks", ["3c"], "You must beat the 3♣ with the K♠ or a bomb"),
        (
            "5d 5c 5h 5s 6s",
            ["3c", "6s", "pass", "pass"],
            "Lead a combination or your highest card, the 5♠",
        ),
        ("5d 6d Ks", ["3c", "Ks", "pass", "pass"], "Lead your highest card, the 6♦"),
        ("5d 5c 5h 5s 6s Ks", ["3c", "Ks", "pass", "As"], "You must beat the A♠ with a bomb"),
    ],
)
def test_the_prompt_says_what_the_last_card_rule_demands(hand, moves, task):
    state = bigtwo.deal(hands=["3c 4c As", hand, "9d"], rules=bigtwo.Rules(last_card_rule=True))
    assert after(state, *moves, seat=1).prompt.text == f"Your turn: {task}"


def test_the_table_says_who_may_open_and_who_did():
    state = poker(["Ts Th 7c 4d 2c", "Js Jh 7d 4h 2d"], jacks_to_open=True)
    barred = after(state, seat=0)
    assert "you need jacks or better" in barred.prompt.text
    assert "jacks or better to open" in barred.controls.wager.refusal
    assert after(state, "check", seat=1).prompt.text == "Your turn: Check, or open with a bet"
    assert after(state, "check", "bet 20").seats[1].badge.text == "Opener"


def test_a_thrown_in_hand_and_the_antes_that_ride_are_told():
    match = match_of(draw.PRESETS["jacks-or-better"], "you", "you").dealt()
    assert not scene_of(view_of(match, 0)).highlights
    match = match.played("check").played("check")
    assert scene_of(view_of(match, 0)).outcome == (
        "Nobody opened, so the hand is thrown in.",
        "The antes ride, so the next is 20.",
    )
    assert scene_of(view_of(match.dealt(), 0)).highlights == ("Ante 20", "Antes ride")


def test_a_live_blind_is_told():
    table = table_of(draw.Rules(ante=0, blinds=(10, 20)), *["you"] * 4)
    table.deal(absent=frozenset({0}))
    play_round(table)
    scene = scene_of(view_of(table.match.dealt(), None))
    assert "Ann posted a live blind, 20, to be dealt in." in scene.log


def test_places_are_shown_as_they_are_taken():
    state = bigtwo.deal(hands=["3c", "4c", "5c 6c"], rules=bigtwo.Rules(play_for_places=True))
    assert after(state, "3c").seats[0].status.text == "1st place"
    board = rows(after(state, "3c", "4c"))
    assert [row.detail for row in board.values()] == ["1st place", "2nd place", "3rd place"]


def test_seats_say_what_they_did():
    state = poker(["As Ah 7c 4d 2c", "Ks Kh 7d 4h 2d", "Qs Qh 7h 4s 2h", "9s 9h 8h 5s 3h"])
    scene = after(state, "bet 20", "call", "raise 60")
    assert [s.status and s.status.text for s in scene.seats] == ["Bet", "Called", "Raised", None]


def test_a_side_pot_says_who_won_which_and_a_net_loss_is_a_loss():
    state = poker(["As Ah 7c 4d 2c", "Ks Kh 7d 4h 2d", "Qs Qh 7h 4s 2h"], [400, 405, 1000])
    scene = after(state, "bet 390", "raise 395", "call", "stand", "stand", "stand")
    assert scene.outcome == ("Ann won the main pot of 1,200.", "Bo won the side pot of 10.")
    side = rows(scene)["Bo"]
    assert (side.change.text, side.change.tone, side.best) == ("-395", Tone.BAD, False)


@pytest.mark.parametrize(
    ("hands", "names"),
    [
        (
            ["9s 9h Kc 4d 2c", "9c 9d Qd 4h 2d"],
            ["Pair of nines, king kicker", "Pair of nines, queen kicker"],
        ),
        (
            ["9s 9h Kc 5d 2c", "9c 9d Kd 4h 2d"],
            ["Pair of nines, king and five kickers", "Pair of nines, king and four kickers"],
        ),
        (["9s 9h Kc 4d 2c", "9c 9d Kd 4h 2d"], ["Pair of nines"] * 2),
        (
            ["9s 9h 4c 4d Ac", "9c 9d 4s 4h 2d"],
            ["Two pair, nines and fours, ace kicker", "Two pair, nines and fours, two kicker"],
        ),
    ],
)
def test_the_kicker_that_decides_is_named(hands, names):
    scene = after(poker(hands), "check", "check", "stand", "stand", "check", "check")
    assert [seat.status.text for seat in scene.seats] == names
    assert [row.detail.split("\n")[0] for row in scene.board.rows] == names


@pytest.mark.parametrize("stack", [35, 1000, 10**15])
def test_every_step_and_shortcut_of_a_wager_is_legal(stack):
    state = poker(["As Ah 7c 4d 2c", "Ks Kh 7d 4h 2d"], [stack] * 2)
    wager = after(state, seat=0).controls.wager
    assert (wager.steps[0], wager.steps[-1]) == (20, stack - 10)
    assert list(wager.steps) == sorted(set(wager.steps))
    for amount in (*wager.steps, *(shortcut.amount for shortcut in wager.shortcuts)):
        assert state.check(f"{wager.verb} {amount}").amount == amount
