"""Reading the page that a client shows."""

from cardnight.scene import commands, routes
from cardnight.scene.fields import Field
from cardnight.scene.pages import Item
from tests.apps import do, edit, go, offers, parts_of, phone, press, until


def page_of(client):
    return client.screen().page


def fields(client):
    return {field.key: field for field in parts_of(page_of(client), Field)}


def items(client):
    return {item.title: item for item in parts_of(page_of(client), Item)}


def labels(client, key):
    return [option.label for option in fields(client)[key].options]


def chosen(client, key):
    field = fields(client)[key]
    return next(option.label for option in field.options if option.value == field.value)


def complaint(client):
    remark = page_of(client).remark
    return remark.text if remark else ""


def told(client):
    return until(client, lambda screen: screen.notices).notices[-1].text


def give_file(client, label, path):
    command = offers(client)[label].command
    return do(client, commands.Press(command.key, str(path), command.page))


def table_of(client):
    return client.room.now.tables[client.screen().table]


def club_with(client, *names):
    """The host opens the club, and these guests come in."""
    client.open_club().result()
    return [phone(client, name) for name in names]


def start_for_friends(client, game="Five-card draw", seats=2, **edits):
    go(client, routes.SetUp(for_friends=True))
    edit(client, "game", game)
    if client.face == "phone":
        edit(client, "seats", str(seats))
    while f"kind.{seats}" in fields(client):
        press(client, f"Remove player {seats + 1}")
    for key, value in edits.items():
        edit(client, key, value)
    return press(client, "Start").table
