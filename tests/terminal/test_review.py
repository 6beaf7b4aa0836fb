from itertools import islice

from cardnight import coach, draw
from cardnight.table.rounds import Rounds
from cardnight.terminal.replay import Bookmark
from cardnight.terminal.review import review
from tests.tables import play_round, table_of


def test_ctrl_c_keeps_what_is_judged_and_the_review_can_go_on(terminal, monkeypatch, printed):
    table = table_of(draw.Rules(), "you", "always-call")
    play_round(table)
    judge, typed = coach.review, iter(["c", "a", "", "q"])

    def interrupted_after_one(replay, seat, skip):
        yield from islice(judge(replay, seat, skip), None if skip else 1)
        if not skip:
            raise KeyboardInterrupt

    monkeypatch.setattr(coach, "review", interrupted_after_one)
    monkeypatch.setattr(terminal.keyboard, "line", lambda unless: next(typed))
    assert review(terminal, Bookmark(Rounds(table.match), 0)) is None
    shown = printed.tear_off()
    assert shown.count("Stopped before move 2 of 3.") == 1
    assert shown.count("to win.") == 3
