"""Stored matches and profiles in words, for the pages and the command line."""

from datetime import date, datetime

from cardnight.store.history import Summary, Wallet
from cardnight.table import Entrant, Game, Person
from cardnight.table.entrants import names_of, worth_listing
from cardnight.table.seats import shown_name
from cardnight.words import _, listed, ngettext
from cardnight.words.numbers import chips


def when_played(when: datetime) -> str:
    """`Today 21:05`, `Yesterday 09:30` or `2026-03-14 20:00`, in local time."""
    local = when.astimezone()
    days = {0: _("Today"), 1: _("Yesterday")}
    return f"{days.get((date.today() - local.date()).days, local.date())} {local:%H:%M}"


def score_text(game: Game, score: int) -> str:
    """Points, or the chips won and lost."""
    return f"{score:+,}" if score and game.scores_are_gains else f"{score:,}"


def named_entrants(summary: Summary) -> list[tuple[Entrant, str]]:
    """Those who are worth listing, each with a name unlike the others'."""
    entrants = worth_listing(summary.entrants)
    return list(zip(entrants, names_of(entrants), strict=True))


def standings(summary: Summary) -> str:
    """`Ann (31) and Guest 2 (12)`, or at poker, `Ann (+120) and Fox (-120)`."""
    told = _("{name} ({score})")
    return listed(
        told.format(name=name, score=score_text(summary.game, entrant.score))
        for entrant, name in named_entrants(summary)
    )


def outcome(summary: Summary) -> str:
    """`Ann won`, `Unfinished (imported)`."""
    if not summary.finished:
        told = _("Unfinished")
    elif winners := [name for entrant, name in named_entrants(summary) if entrant.won]:
        told = _("{names} won").format(names=listed(winners))
    else:
        told = _("Ended level")
    if summary.imported:
        return _("{outcome} (imported)").format(outcome=told)
    return _("{round} (practice)").format(round=told) if summary.practice else told


def match_line(summary: Summary) -> str:
    """What Continue would go on with: `Big Two, after 2 rounds: Ann (31) and Fox (12)`."""
    game = summary.title
    if not summary.rounds:
        names = listed(map(shown_name, summary.players))
        return _("{game}, just begun: {names}").format(game=game, names=names)
    return _("{game}, after {rounds}: {standings}").format(
        game=game, rounds=summary.game.round_count(summary.rounds), standings=standings(summary)
    )


def deleting_match(summary: Summary) -> str:
    told = _("Delete match {id}? Its rounds leave the statistics; wallets keep what they hold.")
    return told.format(id=summary.id)


def deleting_profile(profile: Person) -> str:
    told = _("Delete {name}'s wallet and statistics? Their matches stay in the history.")
    return told.format(name=profile.name)


def wallet_line(wallet: Wallet) -> str:
    held, taken = chips(wallet.chips), wallet.new_wallets
    if not taken:
        return _("Wallet: {wallet}").format(wallet=held)
    return ngettext(
        "Wallet: {wallet}, after {taken} new wallet",
        "Wallet: {wallet}, after {taken} new wallets",
        taken,
    ).format(wallet=held, taken=taken)
