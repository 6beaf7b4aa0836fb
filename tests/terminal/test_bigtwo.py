"""Big Two through the real menus. Deal 7 gives the first of four 3 3 4 6 7 7 7 8 9 10 Q A A."""

import re

import pytest

from cardnight.bigtwo import deal
from cardnight.bigtwo.moves import PASS
from cardnight.coach import advise
from cardnight.store.settings import change_settings, load_settings
from cardnight.words.cards import cards_label
from tests.tables import view_at
from tests.terminal.saved import moves_of, stored


def bigtwo(start, seats="you:Ann,greedy,greedy,greedy", *more, **variables):
    return start("bigtwo", "--terminal", "--seats", seats, "--seed", 7, *more, **variables)


def hand_rows(session):
    """The ranks and the suits of a hand with no card raised."""
    last = max(row for row, line in enumerate(session.lines) if re.search("[▀╰]|\\+--", line))
    return [re.findall(r"10|[^\s│┆|]", line) for line in session.lines[last - 2 : last]]


def follow_hints(session, until):
    while until not in session.screen:
        session.type("h", "")
    return session.screen


def test_a_match_to_the_victory_screen_and_a_rematch(start, tmp_path):
    (tmp_path / "short.toml").write_text("target = 25")
    session = bigtwo(start, "you:Ann,greedy,greedy,greedy", "--rules", "short.toml")
    board = follow_hints(session, "Replay")
    assert "First to 25" in board
    for debt in stored().state.view(None).result.penalties:
        doubled = f".* = {debt.points}" if debt.factors else ""
        assert re.search(
            f"{cards_label(debt.cards[:5])}.* {len(debt.cards)} cards?{doubled}", board
        )
    while "Rematch" not in session.screen:
        assert "Next round" in session.screen
        session.type("")
        follow_hints(session, "Replay")

    match = stored()
    assert len(match.rounds) > 1
    assert f"{match.setup.players[match.winners[0]].name} wins the match!" in session.screen
    assert "Round 1" in session.type("1")
    session.send("x")
    assert session.finish() == 0
    assert stored(2).setup.seed == 8


@pytest.mark.parametrize("variables", [{}, {"NO_COLOR": "1"}], ids=["painted", "outlined"])
def test_a_hand_of_26_lies_in_one_row(start, variables):
    ranks, suits = hand_rows(bigtwo(start, "you:Ann,greedy", **variables))
    assert " ".join(ranks) == "3 3 3 4 4 6 7 7 7 7 8 9 9 10 10 10 10 J Q K K A A A A 2"
    assert len(suits) == 26


def test_hints_step_through_the_plays_and_refusals_say_why(start):
    session = bigtwo(start)
    assert "Enter Play 3♣" in session.type("h")
    assert "Enter Play pair of threes" in session.type("h")
    assert "must include the 3♣" in session.type("9c")
    assert "3♣ 9♣ is not a combination" in session.type("3c 9c")
    assert "You lead, so you cannot pass" in session.type("p")
    assert session.prompt == "Ann >"
    session.type("3♠,3C")
    assert moves_of()[0] == "3c 3s"


def test_sort_and_tracker_are_remembered_and_the_log_tells_the_round(start):
    session = bigtwo(start)
    session.type("s")
    assert "".join(hand_rows(session)[1]) == "♣♣♣♣♣♦♥♥♥♠♠♠♠"
    assert re.search(r"♣  3 · · ·", session.type("3c", "g"))
    assert (load_settings(pytest.fail).sort, load_settings(pytest.fail).show_tracker) == (
        "suit",
        True,
    )
    assert re.search("Ann has the lowest card.*Ann played 3♣.*Cat played", session.type("l"), re.S)


def test_back_to_the_lobby_leads_there_from_the_command_line(start):
    session = bigtwo(start, "you:Ann,greedy,greedy,greedy", "--rounds", 1)
    assert "2  Back to the lobby" in follow_hints(session, "Rematch")
    assert "Progress" in session.type("2")


def test_undo_goes_back_and_makes_the_round_practice(start):
    session = bigtwo(start)
    assert "nothing to undo" in session.type("u")
    undone = session.type("3c", "u")
    assert "Round 1 (practice)" in undone
    assert "Lead with the 3♣" in undone
    assert moves_of() == []


def test_with_automatic_pass_every_prompt_has_a_play(start):
    change_settings(pytest.fail, auto_pass=True)
    session = bigtwo(start)
    while "Next round" not in session.screen:
        assert "Enter Play" in session.type("h")
        session.type("")
    match = stored()
    turns = zip(match.states(0), match.rounds[0].moves, strict=False)
    assert any(state.turn == 0 and move is PASS for state, move in turns)


def test_the_coach_advises_and_enter_plays_its_choice(start):
    advise(view_at(deal()))  # however long the expert's code takes to compile
    session = bigtwo(start)
    advice = session.type("v")
    best = re.search(r"▸ (Play .*?)   .*[-+][\d.]+ points, wins \d+%", advice)[1]
    assert f"Enter {best.partition(' (')[0]}" in advice
    session.type("")
    assert "3c" in moves_of()[0]
