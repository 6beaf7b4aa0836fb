"""What the window shows of a tournament, and of antes that ride."""

from cardnight import draw
from cardnight.scene import commands, routes
from tests.desktop.user import wait_until
from tests.tables import players, setup_for


def test_a_tournament_is_followed_over_the_table_and_counts_once_it_ends(user):
    seats = players("you", "always-call", "always-call")
    user.start(setup_for(draw.PRESETS["tournament"], seats, seed=1))
    user.click("Deal")
    facts = "Blinds 10 / 20", "Stakes double after hand 10", "3 of 3 left", "Prizes 2,100 / 900"
    assert user.reads("  ·  ".join(facts))
    user.go(routes.Standings(table=user.client.now.table.id))
    assert user.reads("A tournament counts once it ends.")


def test_antes_that_ride_are_in_view(user):
    user.start(setup_for(draw.PRESETS["jacks-or-better"], players("you", "always-call"), seed=1))
    user.click("Ante up 10")
    wait_until(lambda: user.scene.own_turn)
    user.send(commands.Play("check", user.scene.moment))
    wait_until(lambda: user.scene.board)
    user.catch_up()
    assert user.reads("Ante 20  ·  Antes ride")
