"""Dimmed cards, Arrange, the keys for kinds, the glossary and the coach, on the real screen."""

import re

from cardnight import bigtwo, draw
from tests.helping import HANDS, PLAN, REASON, hire_a_wordy_coach
from tests.tables import match_at, match_of


def at_the_deal(face_at, *moves):
    state = bigtwo.deal(hands=HANDS)
    for move in moves:
        state = state.play(move)
    return face_at(match_at(state, "you", "greedy", "greedy", "greedy"))


def ranks_row(screen):
    return next(line for line in screen.splitlines() if re.search("K.*K", line))


def in_one_line(screen):
    return " ".join(screen.split())


def test_unplayable_cards_have_broken_outlines_and_arrange_parts_the_groups(face_at):
    face = at_the_deal(face_at)
    assert "♣ < ♦ < ♥ < ♠" in face.texts()
    assert re.findall(r"┆ (\w) ┆", ranks_row(face.screen)) == list("99JJJKK")
    row = ranks_row(face.type("r"))
    assert "".join(re.findall(r"\w", row)) == "2KK34567JJJ99"
    assert "┆" not in face.type("settings", "dim", "q")


def test_a_kinds_key_steps_through_its_plays(face_at):
    face = at_the_deal(face_at, "3c", "pass", "pass", "pass")
    assert "h1 Pair ×5   h3 Full house ×2" in face.texts()
    assert "Enter Play pair of nines" in face.type("h1")
    assert "Enter Play pair of jacks" in face.type("h1")
    assert "Enter Play full house of jacks" in face.type("h3")


def test_a_word_is_looked_up_at_the_prompt(face_at):
    face = face_at(match_of(draw.Rules(ante=25), "you", "always-call").dealt())
    face.texts()
    for asked in ("? ante", "what is an ante?", "ante?"):
        assert "The ante is the 25 that" in face.type(asked)
        face.type("")
    assert "is not a term in these rules" in face.type("? trump")
    on_the_table = face.type("??")
    assert "To check is to" in on_the_table
    assert "bluff" not in on_the_table


def test_advice_has_cards_verdicts_and_reasons_and_leads_to_the_insights(face_at, monkeypatch):
    hire_a_wordy_coach(monkeypatch)
    face = at_the_deal(face_at)
    face.play("v")
    advice = in_one_line(face.texts())
    assert f"3♣ 4♦ 5♥ 6♠ 2♠ Best +3.2 points, wins 41% {REASON}" in advice
    assert "3♣ 4♦ 5♥ 6♠ 7♣ Good" in advice
    assert f"The split [3♣ 4♦ 5♥ 6♠ 7♣] [K♥ K♦] {PLAN}" in in_one_line(face.type("o"))
