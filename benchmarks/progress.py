"""How long Progress takes to open on the rating: python -m benchmarks.progress

The matches are copies of one of each game, with every round reviewed.
"""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.measure import print_table, with_error
from benchmarks.store import ANN, fill, played
from cardnight.client import App
from cardnight.coach.judging import review_round
from cardnight.scene import commands, routes
from cardnight.table import Match, Replay
from cardnight.table.judgements import RoundReview
from cardnight.web import Host

MATCHES = (10, 1000)
OPENINGS = 20


def opening(match: Match, reviews: list[RoundReview], count: int) -> str:
    """Milliseconds of processor time, from the tap to the finished page."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDNIGHT_HOME"] = folder
        fill(Path(folder), [match], count)
        with closing(App(print, Host)) as app:
            app.store.choose_me(ANN)
            for id in range(1, count + 1):
                for review in reviews:
                    app.store.keep_review(id, match, review)
            client, times = app.host_client("desktop"), []
            for _opening in range(1 + OPENINGS):
                client.send(commands.Go(routes.Home())).result()
                began = time.process_time()
                client.send(commands.Go(routes.Progress())).result()
                times.append(1000 * (time.process_time() - began))
            page = client.screen().page
            assert page
            assert page.progress is None
            assert page.sections[1].chart
    return with_error(times[1:])  # the first also imports the page's code


def row(match: Match) -> list[str]:
    reviews = [review_round(Replay(match, index), 0) for index in range(len(match.rounds))]
    return [match.setup.game.name, *(opening(match, reviews, count) for count in MATCHES)]


def main():
    header = ["Opening Progress, ms", *(f"{count:,} matches" for count in MATCHES)]
    print_table(header, map(row, map(played, (2, 3))))


if __name__ == "__main__":
    main()
