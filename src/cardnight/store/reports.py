"""The history and a person's statistics in words, for every face."""

from datetime import date, datetime

from msgspec import Struct

from cardnight.draw.hands import Category
from cardnight.table import Game, Match
from cardnight.table.history import (
    PEOPLE,
    GameStatistics,
    Luck,
    Profile,
    Results,
    Statistics,
    Summary,
)
from cardnight.words.draw import category_name, chips
from cardnight.words.language import _, listed, ngettext
from cardnight.words.table import game_name, kind_of_player, rounds_name

_WALLET_ROWS = 8


class Sheet(Struct, frozen=True):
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


def round_count(game: Game, count: int) -> str:
    if game is Game.BIGTWO:
        return ngettext("{count} round", "{count} rounds", count).format(count=f"{count:,}")
    return ngettext("{count} hand", "{count} hands", count).format(count=f"{count:,}")


def standings(summary: Summary) -> str:
    """`Ann 31 and Fox 12`, or at poker, `Ann +120 and Fox -120`."""
    style = "," if summary.game is Game.BIGTWO else "+,"
    return listed(
        f"{player.name} {score:{style if score else ''}}"
        for player, score in zip(summary.players, summary.scores, strict=True)
    )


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
    """What Continue would go on with: `Big Two, after 2 rounds: Ann 31 and Fox 12`."""
    game = game_name(summary.game)
    if not summary.rounds:
        names = listed(player.name for player in summary.players)
        return _("{game}, just begun: {names}").format(game=game, names=names)
    return _("{game}, after {rounds}: {standings}").format(
        game=game, rounds=round_count(summary.game, summary.rounds), standings=standings(summary)
    )


def settlement(number: int, ended: Match) -> str:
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


def mean_name(game: Game) -> str:
    return _("Points a round") if game is Game.BIGTWO else _("Chips a hand")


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
        (_won_name(record.game), share(overall.won, overall.rounds) if overall else share(0, 0)),
        (mean_name(record.game), mean_text(overall) if overall else "-"),
    )


def nothing_counted(game: Game) -> str:
    return _("Nothing has counted yet. Finish a round of {game} to begin.").format(
        game=game_name(game)
    )


def opponents_sheet(record: GameStatistics) -> Sheet:
    return Sheet(
        _("By opponents"),
        (_("Strongest opponent"), _won_name(record.game), mean_name(record.game)),
        tuple(_row(opponents_name(kind), found) for kind, found in record.by_opponents.items()),
        _("+/- is the 95% interval: a smaller difference may be luck."),
    )


def form_sheet(record: GameStatistics) -> Sheet:
    rows, before = [], 0
    for stretch in record.form:
        rows.append(_row(f"{before + 1:,}-{before + stretch.rounds:,}", stretch))
        before += stretch.rounds
    headings = (rounds_name(record.game), _won_name(record.game), mean_name(record.game))
    return Sheet(_("Am I getting better?"), headings, tuple(rows), _trend(record.form))


def luck_sheet(record: GameStatistics) -> Sheet:
    luck = record.luck
    if record.game is Game.BIGTWO:
        kind, names = _("2s in the hand"), list(map(str, range(len(luck.dealt))))
    else:
        kind, names = _("Hand dealt"), list(map(category_name, Category))
    return Sheet(
        _("Is the deal fair?"),
        (kind, _("You were dealt"), _("Chance predicts")),
        tuple(
            (name, f"{dealt:,}", f"{due:,.1f}")
            for name, dealt, due in zip(names, luck.dealt, luck.expected, strict=True)
        ),
        _fairness(luck),
    )


def wallet_sheet(statistics: Statistics) -> Sheet:
    """A few evenly spaced points, the first and the last among them."""
    points = statistics.wallet
    picks = {(len(points) - 1) * row // (_WALLET_ROWS - 1) for row in range(_WALLET_ROWS)}
    return Sheet(
        _("Wallet over time"),
        (_("When"), _("Hands"), _("Chips")),
        tuple(
            (when_played(point.when), f"{point.hands:,}", chips(point.chips))
            for index, point in enumerate(points)
            if index in picks
        ),
        wallet_line(statistics.profile),
    )


def _won_name(game: Game) -> str:
    return _("Rounds won") if game is Game.BIGTWO else _("Hands won")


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


def _fairness(luck: Luck) -> str:
    if luck.unusual is None:
        return _("It is too early to tell.")
    if luck.unusual:
        return _("Fair deals stray this far once in 100 times, unless a numbered deal is repeated.")
    return _("Your cards are what fair deals give.")
