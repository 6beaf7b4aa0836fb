"""Setting up a table, at the host's screen and on a phone."""

import pytest

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW, GAMES
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.store.saved_rules import save_rules
from cardnight.table import Person
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, phone, play_round, press, text_of, until
from tests.pages.reading import (
    chosen,
    club_with,
    complaint,
    fields,
    items,
    labels,
    page_of,
    start_for_friends,
    table_of,
)


def started(client, button="Start"):
    press(client, button)
    return table_of(client).now.match.setup


def kinds(setup):
    return " ".join(player.kind for player in setup.players)


def test_names_avatars_and_levels_reach_the_table_and_are_remembered(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "name.0", " Ann ")
    edit(client, "avatar.0", "Koala")
    edit(client, "kind.2", "Computer: Easy")
    edit(client, "Deal number", "#１2")
    edit(client, "Rounds", "3")
    setup = started(client)
    assert (kinds(setup), setup.seed, setup.rounds) == ("you normal easy normal", 12, 3)
    assert client.screen().trail == (routes.Home(), routes.AtTable(client.screen().table))
    assert (client.person.name, client.person.avatar) == ("Ann", 11)

    go(client, routes.Home())
    go(client, routes.SetUp("bigtwo"))
    values = [fields(client)[key].value for key in ("name.0", "kind.2", "rounds", "seed")]
    assert values == ["Ann", "easy", "3", ""]


@pytest.mark.parametrize("game", GAMES)
def test_seats_are_added_and_removed_only_within_the_games_limits(client, game):
    go(client, routes.SetUp(game.key))
    while "Add a player" in offers(client):
        press(client, "Add a player")
    assert len(page_of(client).sections[0].items) == game.players[-1]
    while "Remove player 2" in offers(client):
        press(client, "Remove player 2")
    assert len(started(client).players) == game.players[0]


def test_taking_an_avatar_swaps_them_and_a_profiles_name_brings_its_own(client):
    client.store.save_person(ann := Person(7, "Ann", 2, is_profile=True))
    go(client, routes.SetUp("bigtwo"))
    edit(client, "avatar.0", "Panda")
    assert (fields(client)["name.1"].value, chosen(client, "avatar.1")) == ("Fox", "Fox")
    edit(client, "name.0", "ann")
    assert chosen(client, "avatar.0") == "Owl"
    assert started(client).players[0].person == ann.id


@pytest.mark.parametrize(
    ("key", "typed", "says"),
    [
        ("name.0", "", "A name needs"),
        ("name.0", "pan\u200bda", "Panda"),
        ("seed", "lucky", "Deal number: give a whole number"),
        ("rounds", "0", "Rounds: give a whole number"),
    ],
)
def test_what_is_half_typed_is_complained_of_only_at_the_start(client, key, typed, says):
    go(client, routes.SetUp("bigtwo"))
    edit(client, key, typed)
    assert not complaint(client)
    press(client, "Start")
    assert says in complaint(client)
    assert fields(client)[key].value == typed
    edit(client, key, "5")
    assert not complaint(client)
    assert press(client, "Start").scene


@pytest.mark.parametrize(
    ("before", "invited"),
    [
        ("you normal you easy", "you guest you guest"),
        ("you you you you", "you guest guest guest"),
    ],
)
def test_inviting_makes_room_for_guests_and_shows_the_link(client, before, invited):
    go(client, routes.SetUp("bigtwo"))
    for seat, kind in enumerate(before.split()):
        edit(client, f"kind.{seat}", kind)
    assert kinds(started(client, "Invite friends")) == invited
    assert page_of(client).sections[0].invitation.link == client.room.link


@pytest.mark.parametrize("kind", ["guest", "you"])
def test_people_who_play_poker_together_start_level_under_any_preset(client, kind):
    go(client, routes.SetUp("draw"))
    assert "same_buy_in" not in fields(client)
    edit(client, "kind.1", kind)
    edit(client, "preset", "Pot limit")
    assert fields(client)["same_buy_in"].value
    assert "differs" not in text_of(page_of(client))
    assert started(client).rules == draw.Rules(betting="pot-limit", buy_in=1000)

    go(client, routes.Home())
    go(client, routes.SetUp("draw"))
    assert chosen(client, "preset") == "Pot limit"
    press(client, "Remove player 2")
    assert started(client).rules == DRAW.presets["pot-limit"]


def test_own_wallets_can_be_chosen_again_and_are_remembered(client):
    go(client, routes.SetUp("draw"))
    edit(client, "kind.1", "you")
    edit(client, "same_buy_in", False)
    edit(client, "kind.2", "you")
    assert started(client).rules == draw.Rules()
    go(client, routes.Home())
    go(client, routes.SetUp("draw"))
    assert not fields(client)["same_buy_in"].value


def test_a_buy_in_that_was_set_is_left_alone_and_none_is_offered_without_a_choice(client):
    go(client, routes.SetUp("draw"))
    edit(client, "group", "Chips")
    edit(client, "buy_in", 300)
    edit(client, "kind.1", "guest")
    assert items(client)["The same buy-in for all"].detail == "Everybody starts with 300 chips."
    edit(client, "stakes_double_every", 5)
    assert "same_buy_in" not in fields(client)
    go(client, routes.SetUp("bigtwo"))
    edit(client, "kind.1", "guest")
    assert "same_buy_in" not in fields(client)


def test_options_at_a_poker_table_change_it_with_fresh_cards_or_leave_it_alone(client):
    go(client, routes.SetUp("draw"))
    edit(client, "seed", "7")
    first = press(client, "Start").table
    press(client, "Ante up 10")
    play_round(client)
    press(client, "Options")
    assert (press(client, "Done").table, page_of(client)) == (first, None)
    press(client, "Options")
    edit(client, "ante", 25)
    setup = started(client, "Done")
    assert (setup.rules.ante, setup.seed) == (25, 8)
    assert list(client.room.now.tables) == [client.screen().table] != [first]


def test_a_guest_starts_a_table_with_blinds_and_is_seated(client):
    (ann,) = club_with(client, "Ann")
    press(ann, "Start a table")
    edit(ann, "game", "Five-card draw")
    press(ann, "House rules")
    edit(ann, "Small blind", 5)
    edit(ann, "Big blind", 10)
    press(ann, "Done")
    edit(ann, "kind.4", "Easy")
    setup = started(ann)
    assert setup.rules == draw.Rules(blinds=(5, 10), buy_in=1000)
    assert kinds(setup) == "guest guest guest guest easy"
    assert client.room.now.club.table_of(ann.person.id) == ann.screen().table
    go(ann, routes.Home())
    go(ann, routes.SetUp("draw", for_friends=True))
    assert chosen(ann, "preset") == "House rules"


def test_a_guest_is_offered_no_profile_no_file_and_no_deal_number_in_company(client):
    client.store.save_person(Person(7, "Grandma", is_profile=True))
    (ann,) = club_with(client, "Ann")
    go(ann, routes.SetUp("bigtwo"))
    assert "Person" not in labels(ann, "kind.1")
    assert not any(key.startswith("name") for key in fields(ann))
    edit(ann, "seed", "7")
    edit(ann, "kind.1", "Open seat")
    assert "seed" not in fields(ann)
    press(ann, "House rules")
    assert not {"Save as…", "Import…", "Export…"} & offers(ann).keys()
    for route in (routes.SaveRules(), routes.HouseRules(), routes.Profiles()):
        with pytest.raises((Problem, Refused)):
            go(ann, route)
    do(ann, commands.Back())
    assert started(ann).seed is None


def test_a_profile_on_a_phone_does_not_seat_the_other_profiles(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "kind.1", "you")
    edit(client, "name.1", "Grandma")
    press(client, "Start")
    go(client, routes.Home())
    client.open_club().result()
    guests = client.room.host.guests
    own = guests.connect(guests.redeem(client.room.pairing_code(client.person).result()))
    own.greet("en", (), None).result()
    assert "Grandma" not in text_of(go(own, routes.SetUp("bigtwo")).page)
    assert kinds(started(own)) == "you normal normal normal"


def test_a_guest_plays_bots_at_a_table_of_their_own(client):
    (ann,) = club_with(client, "Ann")
    go(ann, routes.SetUp("bigtwo"))
    assert started(ann).players[0].person == ann.person.id
    assert not client.room.now.club.tables
    client.room.keep_control(True).result()
    with pytest.raises(Refused):
        go(ann, routes.SetUp(for_friends=True))


def test_rules_saved_while_the_club_is_open_are_offered_and_name_the_table(client):
    (ann,) = club_with(client, "Ann")
    save_rules(pytest.fail, "Grandma's", bigtwo.Rules(triples=True))
    start_for_friends(ann, BIGTWO.name, preset="Grandma's")
    assert "Grandma's" in ann.screen().scene.facts
    until(client, lambda screen: "Big Two: Grandma's" in text_of(screen.page))


def test_the_host_may_set_up_a_table_for_others(client):
    club_with(client)
    table = start_for_friends(client, **{"kind.0": "Open seat"})
    club = client.room.now.club
    assert (club.tables, club.table_of(client.person.id)) == ((table,), None)


def test_changing_the_game_moves_everybody_and_only_the_runner_may(client):
    ann, ben = club_with(client, "Ann", "Ben")
    old = start_for_friends(ann)
    until(ben, lambda screen: "Join" in text_of(screen.page))
    press(ben, "Join")
    go(ben, routes.SetUp(table=old))
    assert "Move everybody to it" not in offers(ben)
    do(ben, commands.Back())

    press(ann, "Change the game")
    edit(ann, "game", "Big Two")
    assert "the open seats go to Ben." in text_of(ann.screen().page)
    assert offers(ann)["Start a new table"].confirm
    new = press(ann, "Move everybody to it").table
    assert until(ben, lambda screen: screen.table == new).scene.game == "Big Two"
    assert client.room.now.club.tables == (new,)


def test_changing_the_game_of_a_single_table_keeps_the_people_at_the_hosts_screen(client):
    go(client, routes.SetUp("draw"))
    edit(client, "kind.1", "you")
    press(client, "Invite friends")
    link, ann = client.room.link, phone(client, "Ann")
    press(client, "Go to table")
    press(client, "Change the game")
    edit(client, "game", "Big Two")
    setup = started(client, "Done")
    assert (setup.game, kinds(setup), client.room.link) == (BIGTWO, "you you guest guest", link)
    assert until(ann, lambda screen: screen.table == client.screen().table).scene.seat == 2


def test_prizes_bring_a_tournament_along_and_need_as_many_players(client):
    go(client, routes.SetUp("draw"))
    edit(client, "group", "Chips")
    edit(client, "prizes", "40% / 30% / 20% / 10%")
    assert fields(client)["stakes_double_every"].value == 10
    edit(client, "stakes_double_minutes", 15)
    assert fields(client)["stakes_double_every"].value == 0
    do(client, commands.Press("remove_seat", 3, "set up"))
    press(client, "Start")
    assert complaint(client).startswith("There are 4 prizes for 3 players.")
    edit(client, "prizes", "70% / 30%")
    press(client, "Start")
    expected = draw.Rules(buy_in=1000, stakes_double_minutes=15, prizes=(70, 30))
    assert client.now.table.now.match.setup.rules == expected
