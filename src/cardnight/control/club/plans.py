"""Starting a table from a phone: the page of choices, and the set-up that they come to."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardnight.control.club.state import ClubState
from cardnight.control.guests import Visitor
from cardnight.control.table_page import choosing
from cardnight.game import LEVELS, check_choice, check_players, check_range
from cardnight.games import GAMES, game_named
from cardnight.scene import Offer, commands
from cardnight.scene.commands import Plan
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import GUEST, MAX_ROUNDS, Player, Setup
from cardnight.table.seats import kind_of_player, new_player
from cardnight.words import _
from cardnight.words.numbers import chips

USUAL_BUY_IN = 1000

_BUY_INS = (200, 500, USUAL_BUY_IN, 2000, 5000)
_ROUNDS = (0, 3, 5, 10, 20, 50)


def setup_of(plan: Plan, club: ClubState, people: int = 1) -> Setup:
    """With seats for at least so many people, if the game has them. Raises `Refused`."""
    game = game_named(plan.game)
    check_range("rules", plan.rules, 0, len(club.rules[game.key]) - 1)
    check_range("rounds", plan.rounds, 0, MAX_ROUNDS)
    check_choice("level", plan.level, LEVELS)
    check_players(plan.seats, game.players)
    rules, _name = club.rules[game.key][plan.rules]
    rules = game.with_buy_in(rules, plan.buy_in or game.buy_in(rules) or USUAL_BUY_IN)
    players: list[Player] = []
    for seat in range(min(max(plan.seats, people), game.players[-1])):
        players.append(new_player(plan.level if plan.alone and seat >= people else GUEST, players))
    return Setup(game, rules, tuple(players), rounds=plan.rounds or None)


def plan_page(plan: Plan, club: ClubState, viewer: Visitor) -> Page:
    game = game_named(plan.game)
    plan = replace(plan, rules=min(plan.rules, len(club.rules[game.key]) - 1))

    def item(title: str, key: str, labels: Mapping[Any, str], now: object = None) -> Item:
        choices = {text: replace(plan, **{key: value}) for value, text in labels.items()}
        return Item(title, offers=(choosing(choices, labels[now or getattr(plan, key)]),))

    games = {
        each.name: replace(plan, game=each.key, rules=0, seats=each.players[-1]) for each in GAMES
    }
    rounds = {n: game.round_count(n) if n else _("Not fixed") for n in {*_ROUNDS, plan.rounds}}
    items = [
        Item(_("Game"), game.terms().aim, offers=(choosing(games, game.name),)),
        item(
            _("Rules"),
            "rules",
            {
                n: name or game.rules_name(rules)
                for n, (rules, name) in enumerate(club.rules[game.key])
            },
        ),
        item(_("Who is playing"), "alone", {False: _("Friends"), True: _("Me against bots")}),
        item(_("Seats"), "seats", {n: str(n) for n in game.players}),
        item(_("Bots"), "level", {level: kind_of_player(level) for level in LEVELS}),
        item(game.terms().rounds, "rounds", dict(sorted(rounds.items()))),
    ]
    if game.chips:
        buy_in = game.buy_in(setup_of(plan, club).rules)
        amounts = {amount: chips(amount) for amount in sorted({*_BUY_INS, buy_in})}
        items.append(item(_("Buy-in"), "buy_in", amounts, buy_in))
    note = "" if plan.alone else _("You can give empty seats to bots once the table is set.")
    sections = (Section("", tuple(items), note),)
    return Page("plan", _("Start a table"), sections=sections, offers=_starting(plan, club, viewer))


def _starting(plan: Plan, club: ClubState, viewer: Visitor) -> tuple[Offer, ...]:
    start = Offer(label=_("Start"), command=commands.StartTable(plan))
    table = club.table_of(viewer.token)
    if table is None or not set(table.now.tokens) - {viewer.token}:
        return (start,)
    start.label = _("Start a new table")
    if table.now.has_place(viewer):
        start.confirm, start.detail = True, _("You leave the table that you are at.")
    if not table.now.may_run(viewer):
        return (start,)
    moving = Offer(
        label=_("Move everybody to it"),
        command=commands.StartTable(plan, bringing_all=True),
        detail=_("The match at this table ends, and its players sit down at the new one."),
        confirm=True,
    )
    return start, moving
