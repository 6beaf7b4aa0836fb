from cardnight import draw
from cardnight.games.draw.coaching import COACH
from cardnight.games.draw.odds import draw_chances
from tests.tables import view_at


def poker_at(hand, *moves, stacks=(1000, 1000)):
    state = draw.deal(stacks, button=1, hands=[hand, "Kc Qc Jd 8s 3s"])
    for move in moves:
        state = state.play(move)
    return state


def chances(hand, move):
    note = draw_chances(poker_at(hand, "check", "check").view(0), move)
    return note and [(figure.label, figure.value) for figure in note.figures]


def test_the_chances_of_a_draw_are_exact_and_best_first():
    assert chances("9c 9d 7h 4s 2c", "discard 7h 4s 2c")[:4] == [
        ("Four of a kind", "0.3%"),
        ("Full house", "1.0%"),
        ("Three of a kind", "11.4%"),
        ("Two pair", "16.0%"),
    ]
    assert chances("Ah Kh 7c 4s 2c", "discard 7c 4s 2c")[0][1] == "1 in 16,215"
    assert chances("Ah Kh 7c 4s 2c", "discard 9d") is None


def test_pot_odds_count_only_what_the_caller_could_win():
    def needed(*moves, **table):
        state = poker_at("9c 9d 7h 4s 2c", *moves, **table)
        note = COACH.turn_note(view_at(state))
        return note and note.figures[0].share

    assert needed() is None
    assert needed("bet 20") == 20 / 60
    assert needed("bet 500", stacks=(1000, 50)) == 40 / 100
