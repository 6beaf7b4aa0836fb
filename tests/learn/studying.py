"""Stored matches to learn from, and using exercises and slow pages through a client."""

from cardnight.games import game_of
from cardnight.learn.student import Student
from cardnight.scene import commands
from cardnight.store.clubs import Changes, MatchChange, SavedTable
from cardnight.table import Person, Player, Setup
from cardnight.table.people import new_id
from tests.apps import do, until

NOBODY = Student(None, Person(1, "Ann"))  # for an exercise that is never recorded
BOTS = (Player("Owl", 2, "normal"), Player("Cat", 3, "normal"))


def settled(client):
    """The scene at which an exercise next waits for the student."""
    return until(client, lambda screen: screen.scene.own_turn or screen.scene.offers).scene


def play(client, move):
    do(client, commands.Play(move, settled(client).moment))
    return settled(client)


def finished(client):
    """The page, once its slow work is done."""
    return until(client, lambda screen: screen.page.progress is None).page


def section(page, heading):
    return next(each for each in page.sections if each.heading == heading)


def items(page):
    return {item.title: item for section in page.sections for item in section.items}


def played_out(match):
    """With one more round, in which everybody checks, calls, stands or plays their lowest."""
    match = match.dealt()
    while match.turn is not None:
        moves = match.state.view(match.turn).moves
        passive = (move for move in moves if str(move) in ("check", "call", "stand"))
        match = match.played(next(passive, moves[0]))
    return match


def stored(store, rules, players, rounds=1, then=lambda match: match, **more):
    """The number of a match of so many rounds. `then` may take it further before it is saved."""
    opened = store.begin(Setup(game_of(rules), rules, tuple(players), **{"seed": 1} | more))
    match = opened.match
    for _round in range(rounds):
        match = played_out(match)
    store.save(Changes([MatchChange(opened.key, then(match), SavedTable(new_id()))]))
    number = store.number_of(opened.key)
    store.release(opened.key)
    return number


def against_bots(client, rules, rounds=1, **more):
    return stored(client.store, rules, (client.person.as_player(), *BOTS), rounds, **more)
