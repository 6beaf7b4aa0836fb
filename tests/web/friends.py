"""Company for a guest in a browser: friends who need none, and a table with one of them."""

from playwright.sync_api import expect

from cardnight.scene import commands
from tests.apps import do, edit, offers, phone, play_round, press, simple_move, until
from tests.pages.reading import start_for_friends, table_of
from tests.web.hosts import wait_until

POKER, BIG_TWO = "Five-card draw", "Big Two"


def heads_up(open_tab, host, game=POKER, name="Zed", link=None, locale="en", **options):
    """Mei's tab, on her turn at the table of a friend."""
    friend = phone(host.app, name)
    start_for_friends(friend, game)
    tab = open_tab(link or host.link, locale=locale).join("Mei")
    tab[".item button"].last.click()
    table = table_of(friend)
    wait_until(lambda: table.now.is_watching(1))
    for key, value in options.items():
        do(friend, commands.SetOption(key, value))
    do(friend, commands.DealNow(table.now.moment))
    move(friend)
    expect(tab["body.own-turn"]).to_be_attached()
    return tab, friend, table


def move(friend):
    """If it is their turn."""
    scene = friend.screen().scene
    if scene.own_turn:
        do(friend, commands.Play(simple_move(scene), scene.moment))


def finish(tab, friend):
    wait_until(lambda: (tab.move(), move(friend)) and friend.screen().scene.board)
    expect(tab["#board"]).to_be_visible()


def play_a_hand(first, *others):
    """At a new table of poker for these people alone."""
    table = start_for_friends(first, POKER, 1 + len(others))
    for other in others:
        other.room.sit(table, other.now.viewer).result()
        until(other, lambda _screen, other=other: other.now.seated_table)
        do(other, commands.ToTable())
    do(first, commands.DealNow(first.screen().scene.moment))
    play_round(first, *others)


def asking_to_be(host, name):
    """A new phone, with no browser."""
    new = phone(host.app)
    edit(new, "name", name)
    press(new, "Come in")
    press(new, next(label for label in offers(new) if label.startswith("I am")))
    return new


def as_host(host, route, label):
    do(host.client, commands.Go(route))
    press(host.client, label)
