"""Five-card draw through the real menus. Deal 4 gives the first seat K♥ Q♥ 10♠ 10♦ 7♦."""

import re

from tests.terminal.saved import moves_of, stored, wallet_of


def poker(start, seats="you:Ann,always-call", seed=4, *more):
    return start("draw", "--terminal", "--seats", seats, "--seed", seed, *more)


def menu(screen):
    return re.findall(r"^ +\d  (\S+(?: \S+)*)", screen, re.MULTILINE)


def test_a_hand_from_the_first_menu_to_the_payout(start):
    session = poker(start)
    assert menu(session.screen) == ["Go to table", "See rules", "Quit"]
    rules = session.type("2")
    assert "Next page" not in rules
    assert re.search("Straight flush.*Four of a.*High card.*All the rules", rules, re.DOTALL)

    table_menu = session.type("", "1")
    assert menu(table_menu) == ["Ante up 10", "Options", "Leave table"]
    assert "Your wallet: 1,000" in table_menu

    betting = session.type("1")
    assert re.search(r"K +Q +10 +10 +7 .*Pair of tens", betting)
    assert "Pot 20" in betting
    assert "Panda called 30." in session.type("bet 30")

    marked = session.type("1 2 5")
    assert "16.0% Two pair" in marked
    assert "Enter Discard 3 cards" in marked
    assert "Second betting" in session.type("")

    showdown, match = session.type("check"), stored()
    assert moves_of()[:3] == ["bet 30", "call", "discard Kh Qh 7d"]
    assert re.search(r"Panda +[\d,]+ +[-+]40 +.*3[♣♦♥] .*Three threes", showdown)
    assert "won the pot of 80." in showdown
    assert f"Your wallet: {match.scores[0]:,}" in showdown
    assert menu(showdown)[-3:] == ["Ante up 10", "Options", "Leave table"]

    assert menu(session.type("3")) == ["Go to table", "See rules", "Quit"]
    session.send("3")
    assert session.finish() == 0
    assert stored().over
    assert wallet_of("Ann") == match.scores[0] != 1000


def test_a_mistake_gets_its_reason_and_the_same_prompt(start):
    session = poker(start)
    assert '"9" is not a choice. Choose 1-3 or s.' in session.type("9")
    session.type("go", "ante")
    for typed, reason in [
        ("bet 5", "the least is 20"),
        ("fold", "no bet to call or fold to"),
        ("[/bold]", '"[/bold]" is not a move'),
        ("60", "type a move, like bet 20"),
        ("x" * 2000, "too long"),
    ]:
        assert reason in " ".join(session.type(typed).splitlines()[-3:])
        assert session.prompt == "Ann >"
    assert moves_of() == []


def test_a_refused_move_disarms_an_all_in(start):
    session = poker(start)
    session.type("go", "ante", "a")
    assert "(all in)" in session.screen
    session.type("bet 5", "")
    assert moves_of() == []


def test_advice_marks_only_the_move_that_it_was_asked_for(start):
    poker(start).type("go", "ante", "v", "bet 30", "s")
    assert list(stored(1).rounds[-1].aid.advised) == [0]


def test_a_bet_by_its_key_asks_for_the_amount(start):
    session = poker(start)
    assert "l Least 20   h Half pot 20   p Pot 20   a All in 990" in session.type("1", "1", "b")
    assert "all in is 990" in session.type("1,000")
    assert session.prompt == "Bet >"
    session.type("", "2", "$75")
    assert moves_of() == ["bet 75", "call"]


def test_facing_a_bet_shows_the_price_and_the_coach_advises(start):
    session = poker(start, "you:Ann,always-all-in")
    facing = session.type("1", "1", "c")
    assert "990 to call" in facing
    assert "A call must win 50%" in facing
    assert re.search(r"▸ (Call|Fold).*[-+]\d+ chips", session.type("v"))


def test_going_broke_takes_a_new_wallet(start):
    session = poker(start, "you:Ann,always-call")
    broke = session.type("1", "1", "a", "", "s")
    assert menu(broke)[-3:] == ["Take a new wallet", "Options", "Leave table"]
    assert "Your wallet: 1,000" in session.type("1")
    assert stored().new_wallets == (1, 0)


def test_options_seat_five_and_the_wallet_comes_along(start):
    session = poker(start)
    after_a_hand = session.type("1", "1", "c", "s", "c")
    wallet = re.search("Your wallet: .*", after_a_hand)[0]
    assert "Add" not in session.type("options", "add", "add", "add")
    reseated = session.type("")
    assert reseated.count("1,000") >= 4
    assert wallet in reseated
    assert stored(1).over
    assert stored(2).setup.seed == 5


def test_a_hand_that_was_left_is_found_as_it_was(start):
    session = poker(start)
    drawing = session.type("1", "1", "bet 50")
    assert "Go to table" in session.type("x")
    assert session.type("1") == drawing
    assert session.interrupt() == 130
    assert "cardnight resume" in session.screen
    assert start("resume", "--terminal").screen.strip() == drawing.strip()


def test_a_tournament_says_how_it_stands_and_a_hand_can_be_shown(start):
    session = poker(start, "you:Ann,always-call,always-call", 4, "--rules", "tournament")
    facts = "Blinds 10 / 20.*Stakes double after hand 10.*3 of 3 left.*Prizes 2,100 / 900"
    for typed in ("1", "1", "fold"):
        assert re.search(facts, session.type(typed), re.DOTALL)
    number = menu(session.type("m")).index("Show my hand") + 1
    assert "Ann chose to show: pair of tens." in session.type(str(number))
