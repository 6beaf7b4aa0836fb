"""Every evening by date, and its standings: who is up and down, who pays whom, and each round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardnight.games import GAMES
from cardnight.pages import reports
from cardnight.pages.lookup import open_club, table_for
from cardnight.pages.presenter import Context, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Go
from cardnight.scene.pages import Item, Page, Section
from cardnight.store import Store
from cardnight.store.evenings import Evening
from cardnight.table import Game, ledger
from cardnight.table.entrants import party_of
from cardnight.table.ledger import GameStandings, Payment, RoundResult, Total
from cardnight.table.scenes import signed
from cardnight.words import Problem, _, listed
from cardnight.words.direction import for_pasting, isolated
from cardnight.words.numbers import chips

ROUNDS_ON_A_PAGE = 30
EVENINGS_ON_A_PAGE = 12


class StandingsPage(Presenter[routes.Standings]):
    follows_club = True

    def __init__(self, route: routes.Standings, context: Context) -> None:
        super().__init__(route, context)
        if route.table and not context.viewer.at_host:
            table_for(route.table, context)
        if context.viewer.person is None and (route.evening or not route.table):
            raise Refused(Reason.NAME_NEEDED)
        if route.evening:
            evening, club = context.store.evening(route.evening), _own_club(context)
            if evening is None or club not in (None, evening.club):
                raise Problem(_("There is no such evening."))

    def page(self) -> Page:
        route, context = self.route, self.context
        evening = self._evening()
        if evening:
            rounds = context.store.results(evening=evening.id)
        else:
            rounds = context.store.results(table=route.table) if route.table else []
        person, skipped = context.viewer.person, max(route.skipped, 0)
        label = evening_label(evening) if evening else _table_label(rounds, context.store)
        page = _page(rounds, label, person.id if person else None)
        page.name = f"standings {route.evening} {skipped}"
        if self._awaits_a_tournament():
            waiting = Section(note=_("A tournament counts once it ends."), column=0)
            page.sections = (*page.sections, waiting) if rounds else (waiting,)
        if rounds:
            items = tuple(_rounds(rounds, skipped))
            listing = Section(_("Round by round"), items, column=1)
            page.columns, page.sections = (1, 1), (*page.sections, listing)
            labels = _("Earlier rounds"), _("Later rounds")
            turns = _turns(labels, skipped, ROUNDS_ON_A_PAGE, len(rounds) - skipped)
            page.offers = tuple(Offer(label, Go(replace(route, skipped=at))) for label, at in turns)
        if evening and not route.evening and len(visible_evenings(context, 2)) > 1:
            page.offers += (Offer(_("Earlier evenings"), Go(routes.Evenings()), icon="day"),)
        return page

    def _awaits_a_tournament(self) -> bool:
        now, route = self.context.room.now, self.route
        ids = [route.table] if route.table else now.club.tables if now.club else ()
        matches = (now.tables[id].now.match for id in ids if id in now.tables)
        return not route.evening and any(match.is_closed_to_newcomers for match in matches)

    def _evening(self) -> Evening | None:
        if self.route.evening:
            return self.context.store.evening(self.route.evening)
        if self.route.table:
            return None
        club = self.context.room.now.club
        latest = self.context.store.evenings(club.saved.id if club else _own_club(self.context), 1)
        return latest[0] if latest else None


class EveningsPage(Presenter[routes.Evenings]):
    def page(self) -> Page:
        skipped = max(self.route.skipped, 0)
        evenings = visible_evenings(self.context, EVENINGS_ON_A_PAGE + 1, skipped)
        items = tuple(evening_item(each, self.context) for each in evenings[:EVENINGS_ON_A_PAGE])
        section = Section(items=items, note="" if items else _("No round has been finished yet."))
        turns = evening_turns(skipped, len(evenings))
        offers = tuple(Offer(label, Go(routes.Evenings(at))) for label, at in turns)
        return Page(f"evenings {skipped}", _("Evenings"), sections=(section,), offers=offers)


def standings_page(store: Store, evening: Evening) -> Page:
    """Without its rounds. To print it, take its `title` and `text`."""
    return _page(store.results(evening=evening.id), evening_label(evening), None)


def evenings_as_json(store: Store) -> list[dict[str, Any]]:
    """What `cardnight standings --json` prints."""

    def written(found: GameStandings) -> dict[str, Any]:
        players = [{"name": t.label, "total": t.payoff, "rounds": t.rounds} for t in found.totals]
        due = [{"from": p.payer, "to": p.payee, "amount": p.amount} for p in found.payments]
        return {"players": players, "payments": due}

    return [
        {
            "began": evening.began.astimezone().isoformat(timespec="seconds"),
            "games": {
                game: written(found)
                for game, found in ledger.standings(store.results(evening=evening.id)).items()
            },
        }
        for evening in store.evenings()
    ]


def visible_evenings(context: Context, limit: int, skipped: int = 0) -> list[Evening]:
    return context.store.evenings(_own_club(context), limit, min(skipped, 10**9))


def date_of(evening: Evening) -> str:
    return str(evening.began.astimezone().date())


def evening_label(evening: Evening) -> str:
    began = evening.began.astimezone()
    return _("Evening of {date}, from {time}").format(date=began.date(), time=f"{began:%H:%M}")


def evening_item(evening: Evening, context: Context) -> Item:
    """Its date, what was played, and who was ahead."""
    rounds = context.store.results(evening=evening.id)
    played, people = [], dict[str, int]()
    for game, found in _by_game(rounds):
        count = game.round_count(sum(each.rounds for each in rounds if each.game is game))
        told = _("{game}, {rounds}: {names} ahead")
        played.append(told.format(game=game.name, rounds=count, names=_leaders(found)))
        people |= {t.label: t.player.avatar for t in found.totals if not t.player.is_bot}
    return Item(
        reports.when_played(evening.began),
        " · ".join(played),
        str(evening.id),
        tuple(people.values())[:4],
        opens=Offer(_("Standings"), Go(routes.Standings(evening.id))),
    )


def summary(rounds: Sequence[RoundResult], person: int | None) -> tuple[Section, ...]:
    """For each game, the totals and then the payments that would settle them."""
    sections = []
    for game, found in _by_game(rounds):
        totals = tuple(_total(total, game, person) for total in found.totals)
        sections.append(Section(game.name, totals, game.terms().totals_note, column=0))
        if due := tuple(_payment(payment, found) for payment in found.payments):
            with_bots = any(ledger.is_the_banks(total.player) for total in found.totals)
            note = _("The bank stands for all the computer players.") if with_bots else ""
            sections.append(Section(game.terms().settling, due, note, column=1))
    return tuple(sections)


def as_text(heading: str, sections: Sequence[Section]) -> str:
    """To be pasted into a chat, so it says what it is of."""

    def line(item: Item) -> str:
        return for_pasting(
            f"{isolated(item.title)}  {item.figure.text}" if item.figure else item.title
        )

    parts = ("\n".join([each.heading, *map(line, each.items)]) for each in sections)
    return "\n\n".join([heading, *parts]) if sections else ""


def _own_club(context: Context) -> int | None:
    """The only club whose evenings a guest may see. The host sees them all."""
    return None if context.viewer.at_host else open_club(context).saved.id


def _table_label(rounds: Sequence[RoundResult], store: Store) -> str:
    """A table outside the club may be played on for several evenings, or in none."""
    if not rounds:
        return ""
    if len({each.evening for each in rounds}) == 1 and (one := store.evening(rounds[0].evening)):
        return evening_label(one)
    first, last = (each.when.astimezone().date() for each in (rounds[0], rounds[-1]))
    told = _("This table, on {first}") if first == last else _("This table, from {first} to {last}")
    return told.format(first=first, last=last)


def _page(rounds: Sequence[RoundResult], label: str, person: int | None) -> Page:
    sections = summary(rounds, person)
    page = Page("standings", _("Standings"), label)
    page.text = as_text(label, sections)
    page.sections = sections or (Section(note=_("No round has been finished yet.")),)
    return page


def evening_turns(skipped: int, left: int) -> list[tuple[str, int]]:
    return _turns((_("Later evenings"), _("Earlier evenings")), skipped, EVENINGS_ON_A_PAGE, left)


def _turns(labels: tuple[str, str], skipped: int, size: int, left: int) -> list[tuple[str, int]]:
    """The pages before and after, where there is one, each with how many items it skips."""
    before = [(labels[0], max(skipped - size, 0))] if skipped else []
    return [*before, (labels[1], skipped + size)] if left > size else before


def _by_game(rounds: Sequence[RoundResult]) -> Iterator[tuple[Game, GameStandings]]:
    found = ledger.standings(rounds)
    return ((game, found[game.key]) for game in GAMES if game.key in found)


def _leaders(found: GameStandings) -> str:
    return listed(total.label for total in found.totals if total.payoff == found.totals[0].payoff)


def _total(total: Total, game: Game, person: int | None) -> Item:
    player, rounds = total.player, game.round_count(total.rounds)
    return Item(
        title=total.label,
        detail=_("Computer, {rounds}").format(rounds=rounds) if player.is_bot else rounds,
        avatars=(player.avatar,),
        figure=signed(total.payoff) or Remark("0"),
        marked=person is not None and player.person == person,
    )


def _payment(payment: Payment, found: GameStandings) -> Item:
    payer, payee, amount = payment
    faces = {total.label: total.player.avatar for total in found.totals}
    told = _("{payer} pays {payee} {amount}").format(payer=payer, payee=payee, amount=chips(amount))
    return Item(told, avatars=tuple(faces[label] for label in (payer, payee) if label in faces))


def results_line(results: Iterable[tuple[str, int]]) -> str:
    """`Ann +30 · Bo 0 · Cy -30`. No name is parted from its figure at the end of a line."""
    ranked = sorted(results, key=lambda each: -each[1])
    return " · ".join(f"{isolated(name)}\N{NO-BREAK SPACE}{with_sign(won)}" for name, won in ranked)


def with_sign(won: int) -> str:
    return f"{won:+,}" if won else "0"


def _rounds(rounds: Sequence[RoundResult], skipped: int) -> Iterator[Item]:
    """In the order played. Tables are numbered as they come, and another day's round is dated."""
    named, tables = ledger.labels(rounds), list(dict.fromkeys(each.table for each in rounds))
    first_day = rounds[0].when.astimezone().date()
    for number, played in enumerate(rounds[skipped : skipped + ROUNDS_ON_A_PAGE], skipped):
        game, when = played.game, played.when.astimezone()
        table = _("Table {number}").format(number=tables.index(played.table) + 1)
        name = _("Tournament") if played.is_tournament else game.round_name(played.index + 1)
        yield Item(
            " · ".join([table, game.name, name]),
            results_line((named[party_of(each.player)], each.payoff) for each in played.results),
            str(number),
            figure=Remark(
                f"{when:%H:%M}" if when.date() == first_day else f"{when:%m-%d %H:%M}", Tone.QUIET
            ),
        )
