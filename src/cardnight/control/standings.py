"""The ledger as a page: who is up and down, who pays whom, and every round."""

from collections.abc import Iterator, Sequence

from cardnight.games import GAMES, game_named
from cardnight.scene import Offer, Remark, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import Game, name_key
from cardnight.table.ledger import Line, Total, payments, totals
from cardnight.table.scenes import signed
from cardnight.table.seats import shown_name
from cardnight.words import _, pgettext
from cardnight.words.numbers import chips

ROUNDS_ON_A_PAGE = 30


def standings_page(lines: Sequence[Line], own_name: str = "", skipped: int = 0) -> Page:
    """The latest `skipped` rounds were listed on earlier pages."""
    summary = standings(lines, own_name)
    page = Page(name=f"standings {skipped}", title=_("Standings"), text=as_text(summary))
    if not lines:
        page.detail = _("No round has been finished yet.")
        return page
    latest = lines[::-1][skipped:]
    rounds = Section(_("Round by round"), tuple(map(_round, latest[:ROUNDS_ON_A_PAGE])))
    page.sections = (rounds,) if skipped else (*summary, rounds)
    if len(latest) > ROUNDS_ON_A_PAGE:
        more = commands.Open("standings", skipped + ROUNDS_ON_A_PAGE)
        page.offers = (Offer(label=_("Earlier rounds"), command=more),)
    return page


def standings(lines: Sequence[Line], own_name: str = "") -> tuple[Section, ...]:
    return tuple(section for game in GAMES for section in _of_game(game, lines, own_name))


def as_text(sections: Sequence[Section]) -> str:
    def line(item: Item) -> str:
        return f"{item.title}  {item.figure.text}" if item.figure else item.title

    return "\n\n".join("\n".join([each.heading, *map(line, each.items)]) for each in sections)


def _of_game(game: Game, lines: Sequence[Line], own_name: str) -> Iterator[Section]:
    found = totals(line for line in lines if line.game == game.key)
    if found:
        items = tuple(_total(total, game, name_key(own_name)) for total in found)
        yield Section(game.name, items)
    if game.chips and (due := payments(_balances(found))):
        told = _("{payer} pays {payee} {amount}")
        items = tuple(
            Item(
                told.format(
                    payer=payer or _("The bank"), payee=payee or _("the bank"), amount=chips(n)
                )
            )
            for payer, payee, n in due
        )
        with_bots = any(total.player.is_bot for total in found)
        note = _("The bank stands for all the computer players.") if with_bots else ""
        yield Section(_("To settle up, in chips"), items, note)


def _balances(found: Sequence[Total]) -> dict[str, int]:
    """The bots are one party, which has no name."""
    people = {total.player.name: total.payoff for total in found if not total.player.is_bot}
    return people | {"": -sum(people.values())}


def _total(total: Total, game: Game, own_key: str) -> Item:
    player, rounds = total.player, game.round_count(total.rounds)
    return Item(
        title=shown_name(player),
        detail=_("Computer, {rounds}").format(rounds=rounds) if player.is_bot else rounds,
        avatars=(player.avatar,),
        figure=signed(total.payoff) or Remark("0"),
        marked=not player.is_bot and name_key(player.name) == own_key,
    )


def _round(line: Line) -> Item:
    results = sorted(line.results, key=lambda result: -result.payoff)
    told = _("{name} ({score})")
    each = (told.format(name=shown_name(r.player), score=f"{r.payoff:+,}") for r in results)
    return Item(round_label(line), pgettext("between items", ", ").join(each))


def round_label(line: Line) -> str:
    game = game_named(line.game)
    return _("{game}: {rules}").format(game=game.name, rules=game.round_name(line.index + 1))
