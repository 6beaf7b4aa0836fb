import json
import re

import pytest

from cardnight import draw
from tests.terminal.driver import run
from tests.terminal.saved import moves_of, save_match


@pytest.fixture(autouse=True)
def _badly_played():
    def throw_everything_away(view):
        return view.round.moves[-1 if view.round.moves[0].is_draw else 0]

    save_match(draw.Rules(), seed=1, choose=throw_everything_away)


def test_json_covers_every_seat_and_is_the_same_for_a_record():
    printed = run("review", 1, "--json").stdout
    ann, *others = seats = json.loads(printed)["seats"]
    assert others
    assert all(
        list(seat) == ["name", "accuracy", "rating", "rating_error", "mistakes"] for seat in seats
    )
    assert (ann["name"], 0 <= ann["accuracy"] < 100) == ("Ann", True)
    assert 0 < ann["rating"] < 1400
    assert all(seat["rating_error"] > 0 for seat in seats)
    assert ann["mistakes"]
    for mistake in ann["mistakes"]:
        assert list(mistake) == [
            "round",
            "move",
            "played",
            "better",
            "cost",
            "verdict",
            "reason",
            "line",
        ]
        played = moves_of(1, mistake["round"] - 1)[mistake["move"] - 1]
        assert str(played) == mistake["played"] != mistake["better"]
        assert mistake["cost"] > 0
    run("export", 1, "match.json")
    assert run("review", "match.json", "--json").stdout == printed


def test_a_pipe_gets_the_finished_review_and_a_terminal_leads_on_to_the_replay(start):
    piped = run("review", 1, "--terminal").stdout
    assert re.search("Score sheet.*was\\s+luck.*Costliest.*Chance of winning", piped, re.DOTALL)
    assert "Thinking" not in piped

    session = start("review", 1, "--terminal")
    session.wait_for("Try again")
    session.wait_for_prompt()
    number = re.search(r"(\d+)  .*chips .*Try again / Answer", session.screen)[1]
    assert re.search("Played .* Better ", session.type(number, "2"))
    replay = re.search(r"(\d)(/Enter)? Replay", session.screen)[1]
    assert re.search(r"Replay.*▸ Ann.*Three twos", session.type(replay), re.DOTALL)
    assert "Find a better one" in session.type("q", "q", "")
