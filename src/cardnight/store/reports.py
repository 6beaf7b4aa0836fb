"""The history and a person's statistics in words, for every face."""

from datetime import date, datetime

from msgspec import Struct

from cardnight.store.history import (
    PEOPLE,
    Fairness,
    GameStatistics,
    Profile,
    Results,
    Statistics,
    Summary,
)
from cardnight.table import Game, Match
from cardnight.table.seats import kind_of_player
from cardnight.words import _, listed, ngettext
from cardnight.words.numbers import chips

_WALLET_ROWS = 8


class Report(Struct, frozen=True):
    """A table of text, whose first column names its rows. A chart can borrow its labels."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


def when_played(when: datetime) -> str:
    """`Today 21:05`, `Yesterday 09:30` or `2026-03-14 20:00`, in local time."""
    local = when.astimezone()
    days = {0: _("Today"), 1: _("Yesterday")}
    return f"{days.get((date.today() - local.date()).days, local.date())} {local:%H:%M}"


def score_text(summary: Summary, seat: int) -> str:
    """Points, or the chips won and lost."""
    score = summary.scores[seat]
    return f"{score:+,}" if score and summary.game.chips else f"{score:,}"


def standings(summary: Summary) -> str:
    """`Ann (31) and Guest 2 (12)`, or at poker, `Ann (+120) and Fox (-120)`."""
    told = _("{name} ({score})")
    seats = enumerate(summary.players)
    return listed(told.format(name=p.name, score=score_text(summary, seat)) for seat, p in seats)


def outcome(summary: Summary) -> str:
    """`Ann won`, `Unfinished (imported)`."""
    if not summary.finished:
        told = _("Unfinished")
    elif summary.winners:
        told = _("{names} won").format(
            names=listed(summary.players[s].name for s in summary.winners)
        )
    else:
        told = _("Ended level")
    if summary.imported:
        return _("{outcome} (imported)").format(outcome=told)
    return _("{round} (practice)").format(round=told) if summary.practice else told


def match_line(summary: Summary) -> str:
    """What Continue would go on with: `Big Two, after 2 rounds: Ann (31) and Fox (12)`."""
    game = summary.title
    if not summary.rounds:
        names = listed(player.name for player in summary.players)
        return _("{game}, just begun: {names}").format(game=game, names=names)
    return _("{game}, after {rounds}: {standings}").format(
        game=game, rounds=summary.game.round_count(summary.rounds), standings=standings(summary)
    )


def settlement_news(number: int, ended: Match) -> str:
    """For a poker match that was ended in mid-hand, to free a wallet."""
    payoffs = ended.rounds[-1].payoffs or ()
    results = listed(
        f"{ended.setup.players[seat].name} {payoffs[seat]:+,}" for seat in ended.setup.local_seats
    )
    told = _("The unfinished hand of match {id} was played out by checking or folding: {results}.")
    return told.format(id=number, results=results)


def deleting_match(summary: Summary) -> str:
    told = _("Delete match {id}? Its rounds leave the statistics; wallets keep what they hold.")
    return told.format(id=summary.id)


def deleting_profile(profile: Profile) -> str:
    told = _("Delete {name}'s wallet and statistics? Their matches stay in the history.")
    return told.format(name=profile.name)


def wallet_line(profile: Profile) -> str:
    wallet, taken = chips(profile.wallet), profile.new_wallets
    if not taken:
        return _("Wallet: {wallet}").format(wallet=wallet)
    return ngettext(
        "Wallet: {wallet}, after {taken} new wallet",
        "Wallet: {wallet}, after {taken} new wallets",
        taken,
    ).format(wallet=wallet, taken=taken)


def opponents_name(opponents: str) -> str:
    return _("People") if opponents == PEOPLE else kind_of_player(opponents)


def mean_text(results: Results) -> str:
    """`+1.4 +/- 0.8`, or with too few rounds for an interval, `+1.4`."""
    mean = f"{results.mean:+z,.1f}"
    return mean if results.margin is None else f"{mean} +/- {results.margin:,.1f}"


def share(part: int, whole: int) -> str:
    """`12 of 40 (30%)`"""
    told = _("{part} of {whole}").format(part=f"{part:,}", whole=f"{whole:,}")
    return f"{told} ({part / whole:.0%})" if whole else told


def headlines(record: GameStatistics) -> tuple[tuple[str, str], ...]:
    """Matches won, rounds won and the mean, each as a label and a figure."""
    overall = record.overall
    return (
        (_("Matches won"), share(record.matches_won, record.matches)),
        (
            record.game.terms().rounds_won,
            share(overall.won, overall.rounds) if overall else share(0, 0),
        ),
        (record.game.terms().mean, mean_text(overall) if overall else "-"),
    )


def nothing_counted(game: Game) -> str:
    return _("Nothing has counted yet. Finish a round of {game} to begin.").format(game=game.name)


def opponents_report(record: GameStatistics) -> Report:
    return Report(
        _("By opponents"),
        (_("Strongest opponent"), record.game.terms().rounds_won, record.game.terms().mean),
        tuple(_row(opponents_name(kind), found) for kind, found in record.by_opponents.items()),
        _("+/- is the 95% interval: a smaller difference may be luck."),
    )


def form_report(record: GameStatistics) -> Report:
    rows, before = [], 0
    for stretch in record.form:
        rows.append(_row(f"{before + 1:,}-{before + stretch.rounds:,}", stretch))
        before += stretch.rounds
    headings = (
        record.game.terms().rounds,
        record.game.terms().rounds_won,
        record.game.terms().mean,
    )
    return Report(_("Am I getting better?"), headings, tuple(rows), _trend(record.form))


def luck_report(record: GameStatistics) -> Report:
    luck = record.luck
    kind, names = record.game.luck.heading(), record.game.luck.classes()
    return Report(
        _("Is the deal fair?"),
        (kind, _("You were dealt"), _("Chance predicts")),
        tuple(
            (name, f"{dealt:,}", f"{due:,.1f}")
            for name, dealt, due in zip(names, luck.dealt, luck.expected, strict=True)
        ),
        _fairness(luck),
    )


def wallet_report(statistics: Statistics) -> Report:
    """A few evenly spaced points, the first and the last among them."""
    points = statistics.wallet
    picks = {(len(points) - 1) * row // (_WALLET_ROWS - 1) for row in range(_WALLET_ROWS)}
    return Report(
        _("Wallet over time"),
        (_("When"), _("Hands"), _("Chips")),
        tuple(
            (when_played(point.when), f"{point.hands:,}", chips(point.chips))
            for index, point in enumerate(points)
            if index in picks
        ),
        wallet_line(statistics.profile),
    )


def _row(name: str, results: Results) -> tuple[str, ...]:
    return name, share(results.won, results.rounds), mean_text(results)


def _trend(form: tuple[Results, ...]) -> str:
    if len(form) < 2 or form[0].margin is None or form[-1].margin is None:
        return _("It is too early to tell.")
    gain = form[-1].mean - form[0].mean
    if gain**2 <= form[0].margin ** 2 + form[-1].margin ** 2:
        return _("Your latest results are within luck of your first.")
    if gain > 0:
        return _("Your latest results are better than your first, by more than luck.")
    return _("Your latest results are below your first. Have your opponents grown stronger?")


def _fairness(luck: Fairness) -> str:
    if luck.unusual is None:
        return _("It is too early to tell.")
    if luck.unusual:
        return _("Fair deals stray this far once in 100 times, unless a numbered deal is repeated.")
    return _("Your cards are what fair deals give.")
