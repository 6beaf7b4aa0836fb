"""How any page is drawn and answered. What each page holds is tested with that page."""

import re

import pytest

from cardnight.cards import read_cards
from cardnight.pages.presenter import Presenter
from cardnight.scene import Offer, Remark, routes
from cardnight.scene.commands import Press
from cardnight.scene.fields import Number, Switch
from cardnight.scene.pages import Bar, Chart, Invitation, Item, Page, Point, Section
from tests.apps import go


@pytest.fixture
def showing(client, face_at, monkeypatch):
    """A face on a page of the test's own, and what has been pressed or edited on it."""

    def showing(*sections, **more):
        answers = []

        class AnyPage(Presenter):
            def page(self):
                return Page("any", "Any page", sections=sections, **more)

            def edit(self, key, value):
                answers.append((key, value))

            press = edit

        monkeypatch.setattr("cardnight.pages.settings.SettingsPage", AnyPage)
        go(client, routes.Settings())
        return face_at(), answers

    return showing


def row(number):
    return Item(f"Row {number}", "of many", opens=Offer("Open", Press("open", number)))


def test_a_long_page_turns_and_any_number_counts_on_any_part(showing):
    face, answers = showing(Section("Rows", tuple(map(row, range(1, 51)))))
    assert re.findall(r"Row (\d+)", face.texts()) == list(map(str, range(1, 51)))
    assert "3 / 3" in face.screen
    face.type("2", "row 17")
    assert answers == [("open", 2), ("open", 17)]
    assert "Choose 1-50, p or Enter" in face.type("51")


def test_an_offer_goes_by_its_letter_its_number_or_enter(showing):
    offers = (
        Offer("Wipe", Press("wipe"), detail="Sure?", confirm=True, key="w"),
        Offer("Barred", Press("barred"), detail="Not before noon.", disabled=True),
        Offer("Go on", Press("on"), main=True),
    )
    face, answers = showing(offers=offers)
    assert "1/Enter Go on   2 Barred" in face.screen
    assert "Not before noon." in face.type("2")
    face.type("w", "", "w", "y", "")
    assert answers == [("wipe", ""), ("on", "")]


def test_fields_are_flipped_asked_for_or_refused(showing):
    blinds = tuple(Number(0, 0, 99, key=key, label=key) for key in ("small", "big"))
    moot = Switch(False, key="moot", label="Moot", disabled=True)
    face, answers = showing(
        Section(
            items=(
                Item("Lights", fields=(Switch(False, key="lights", label="Lights"),)),
                Item("Blinds", fields=blinds),
                Item("Moot", "It makes no difference.", fields=(moot,)),
            )
        )
    )
    assert "from 0 to 99" in face.type("1", "2", "5 100")
    assert "Give both" in face.type("5")
    assert face.type("5/10", "3").count("It makes no difference.") == 2
    assert answers == [("lights", True), ("small", 5), ("big", 10)]


def test_figures_are_drawn_and_a_users_text_stays_text(showing):
    points = tuple(Point(value, f"Day {value}") for value in range(10))
    bars = (Bar("Gain", "+4", 4), Bar("Loss", "-2", -2, expected=3))
    face, _answers = showing(
        Section(items=(Item("[bold]Zoë[/]", figure=Remark("12"), share=0.5),)),
        Section("Over time", chart=Chart(points, 0, 9, "%"), bars=bars),
    )
    shown = face.texts()
    assert re.search(r"\[bold\]Zoë\[/\]  12  ━{5}·{5}", shown)
    assert re.search(r"9% ┤ .*█", shown)
    assert re.search(r"Gain  \+4  ━{24}\n Loss  -2  ━{12} +│", shown)


@pytest.mark.parametrize(
    ("totals", "drawn"),
    [
        ((-10, -40), ["0 ┤┄┄┄┄┄┄┄┄┄┄", "│████ ████", "│     ████", "│     ████", "-40 ┤     ████"]),
        (
            (10, 0, -25),
            ["10 ┤████", "0 ┤" + "┄" * 15, *["│          ████"] * 2, "-30 ┤          ▀▀▀▀"],
        ),
    ],
)
def test_losses_hang_below_the_line(showing, totals, drawn):
    high = max(0, *totals)
    chart = Chart(tuple(Point(total, "") for total in totals), high - 40, high)
    face, _answers = showing(Section("Running total", chart=chart))
    assert [line.strip() for line in face.screen.splitlines() if set(line) & set("│┤")] == drawn


def test_the_border_of_a_tall_code_gives_way_so_that_it_fits(showing):
    code = (*["0" * 45] * 4, *["0000" + "1" * 37 + "0000"] * 37, *["0" * 45] * 4)
    face, _answers = showing(Section("Scan it", invitation=Invitation("http://a.test/b/", code)))
    assert re.search(
        "Any page.*Scan it.*\nhttp://a.test/b/\n", face.screen.replace("\n ", "\n"), re.S
    )


def test_the_face_that_other_tests_drive_reaches_fields_and_buttons(client, face_at):
    face = face_at()
    face.press("Big Two")
    face.press("Set up")
    face.set("Name of player 1", "Zed")
    face.set("Who player 2 is", "Computer: Easy")
    face.press("Remove player 4")
    face.set("Preset", "Hong Kong rules")
    face.set("Deal number", 7)
    face.press("House rules")
    face.set("House rules", "Scoring")
    face.set("Points that end the match", 20)
    face.set("Play on for places", False)
    face.back()
    face.press("Start")
    face.press("Table settings")
    assert "Turn clock" in face.texts()
    setup = client.room.now.tables[client.screen().table].now.match.setup
    assert [(player.name, player.kind) for player in setup.players][:2] == [
        ("Zed", "you"),
        ("Panda", "easy"),
    ]
    assert (len(setup.players), setup.rules.target) == (3, 20)


def test_a_row_has_its_cards_unless_the_page_says_that_its_words_tell_them(showing):
    told = Item("Pair of fours", cards=read_cards("4s 4h"), cards_told=True)
    face, _answers = showing(Section(items=(told, Item("Beside 5♠", cards=read_cards("5s")))))
    assert re.findall(r"\d♠", face.texts()) == ["5♠", "5♠"]
