"""Home, a game's menu, the settings and the profiles."""

import pytest
from msgspec.structs import replace

from cardnight.games import DRAW
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.scene.fields import Choice, Switch
from cardnight.store.settings import load_settings
from cardnight.words import Problem
from tests.apps import (
    do,
    edit,
    go,
    host_screen,
    offers,
    phone,
    play_round,
    press,
    running,
    text_of,
    until,
)
from tests.pages.reading import (
    club_with,
    complaint,
    fields,
    items,
    page_of,
    start_for_friends,
    table_of,
)


def on_turn(client):
    return until(client, lambda screen: screen.scene.own_turn).scene


def test_the_welcome_is_shown_until_the_first_step_and_never_again():
    with running() as app:
        client = host_screen(app)
        assert "New to these games?" in complaint(client)
        press(client, "Train")
        assert not do(client, commands.Back()).page.remark
    with running() as app:
        assert not complaint(host_screen(app))


def test_a_match_that_was_left_is_continued_from_its_plate(client):
    assert items(client)["Big Two"].inset.title == "Player, Panda, Owl and Cat"
    press(client, "Play")
    hand = on_turn(client).hand
    do(client, commands.Back())
    plate = items(client)["Big Two"]
    assert [offer.label for offer in plate.offers] == ["Continue", "New match", "Set up", "Rules"]
    assert (plate.inset.title, plate.marked) == ("Just begun", True)
    assert press(client, "Continue").scene.hand == hand


def test_going_to_the_table_from_home_never_hosts(client):
    go(client, routes.SetUp("draw"))
    edit(client, "ante", 25)
    press(client, "Invite friends")
    go(client, routes.Home())
    press(client, "Go to table")
    setup = table_of(client).now.match.setup
    assert (client.is_hosting, setup.has_guests) == (False, False)
    assert (setup.rules.ante, setup.rules.buy_in) == (25, 0)


def test_a_guests_home_is_their_own_and_leads_back_to_their_seat(client):
    press(client, "Play")
    on_turn(client)
    do(client, commands.Back())
    ann, ben = club_with(client, "Ann", "Ben")
    go(ann, routes.Home())
    assert not {"Continue", "Quit", "Friends"} & offers(ann).keys()
    assert offers(ann)["Play with friends"].main
    press(ann, "Play")
    hand = on_turn(ann).hand
    do(ann, commands.Back())
    assert "Continue" not in text_of(go(ben, routes.Home()).page)
    assert press(ann, "Continue").scene.hand == hand

    table = start_for_friends(ben)
    go(ben, routes.Home())
    assert "Friends" in offers(ben)
    assert press(ben, "Back to your table").table == table


def test_home_counts_only_the_others_who_are_here(client):
    (ann,) = club_with(client, "Ann")
    assert "Nobody else is here yet." in text_of(go(ann, routes.Home()).page)
    phone(client, "Ben")
    assert "1 friend is here." in text_of(go(ann, routes.Home()).page)
    assert "2 friends are here." in go(client, routes.Home()).page.remark.text


def test_pokers_menu_finds_a_hand_as_it_was_and_then_deals_fresh_cards(app):
    client = host_screen(app, "terminal")
    setup = replace(app.store.quick_setup(client.person, DRAW), seed=7)
    client.start(setup, menu_first=True).result()
    assert [item.title for item in page_of(client).sections[-1].items] == [
        *("Go to table", "See rules", "Quit")
    ]
    press(client, "Go to table")
    press(client, "Leave table")
    press(client, "Go to table")
    assert table_of(client).now.match.setup.seed == 7
    press(client, "Ante up 10")
    hand = on_turn(client).hand
    do(client, commands.Back())
    assert press(client, "Go to table").scene.hand == hand
    play_round(client)
    press(client, "Leave table")
    press(client, "Go to table")
    assert table_of(client).now.match.setup.seed == 8


def test_every_setting_can_be_changed_and_is_remembered(client):
    do(client, commands.ChangeSetting("arrange", True))
    go(client, routes.Settings())
    wanted = {"volume": 15}
    for key, field in fields(client).items():
        if isinstance(field, Switch):
            wanted[key] = not field.value
        elif isinstance(field, Choice) and key != "avatar":
            wanted[key] = next(o.value for o in field.options[::-1] if o.value != field.value)
    for key, value in wanted.items():
        edit(client, key, value)
    saved = load_settings(pytest.fail)
    assert {key: getattr(saved, key) for key in wanted} == wanted
    size = ("window_width", "window_height")
    assert set(saved.__struct_fields__) - wanted.keys() == {"arrange", "vibration", *size}
    assert (saved.arrange, page_of(client).title) == (False, "设置")


def test_a_guests_settings_are_their_own_and_they_can_take_another_free_name(client):
    ann, _ben = club_with(client, "Ann", "Ben")
    go(ann, routes.Settings())
    assert not {"full_screen", "Profiles"} & {*fields(ann), *offers(ann)}
    edit(ann, "four_colour", True)
    assert not client.screen().settings.four_colour
    edit(ann, "name", "b\u200ben")
    press(ann, "Save")
    assert fields(ann)["name"].problem
    edit(ann, "name", "Annie")
    press(ann, "Save")
    edit(ann, "avatar", "Owl")
    renamed = client.room.now.club.people[ann.person.id]
    assert (renamed.name, renamed.avatar, "Save" in offers(ann)) == ("Annie", 2, False)


def test_profiles_are_added_chosen_renamed_and_deleted(client):
    go(client, routes.Profiles())
    for name in ("Ann", "Ben", "ANN"):
        edit(client, "name", name)
        press(client, "Add a profile")
    assert fields(client)["name"].problem
    assert items(client)["Ben"].marked
    do(client, items(client)["Ann"].offers[0].command)
    assert go(client, routes.Home()).page.sections[0].items[0].inset.title.startswith("Ann, ")

    go(client, routes.Settings())
    edit(client, "name", "ben")
    press(client, "Save")
    assert fields(client)["name"].problem
    edit(client, "name", "Anna")
    press(client, "Save")
    press(client, "Profiles")
    deleting = items(client)["Anna"].offers[-1]
    assert deleting.confirm
    do(client, deleting.command)
    assert (client.person.name, "Anna" in items(client)) == ("Ben", False)


def test_a_code_is_made_only_when_asked_for_and_makes_one_phone_the_same_person(client):
    go(client, routes.OtherScreen())
    assert not client.is_hosting
    link, code = press(client, "Show the code").page.sections[0].invitation.link.split("#code=")
    assert link == client.room.link
    guests = client.room.host.guests
    assert client.room.person_with_token(guests.redeem(code)).id == client.person.id
    with pytest.raises((Refused, Problem), match="code"):
        guests.redeem(code)
    go(client, routes.Settings())
    assert code not in text_of(do(client, commands.Back()).page)
