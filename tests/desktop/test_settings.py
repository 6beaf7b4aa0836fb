import pytest
from PySide6.QtCore import QPoint

from cardnight.desktop import lettering
from cardnight.desktop.pages.spread import Spread
from cardnight.scene.settings import Settings
from tests.desktop.user import wait_until


def test_every_setting_can_be_changed_and_is_remembered(user, open_window):
    user.click("Settings")
    for name in ("Relaxed", "By suit", "Wine", "Reduced motion", "Four-colour deck", "Full screen"):
        user.click(name)
    user.click("Pass for me when I have no play")
    user.click("Show the log of the round")
    user.click("Show the cards that have gone")
    user.click_on(user.find("Volume"), QPoint(2, 12))
    user.click("Mute")
    user.choose("Language", "繁體中文")

    user = open_window()
    assert user.client.settings == Settings(
        language="zh_TW",
        speed="relaxed",
        reduced_motion=False,
        volume=0,
        muted=False,
        four_colour=True,
        felt="wine",
        full_screen=True,
        sort="suit",
        auto_pass=True,
        show_log=True,
        show_tracker=True,
    )
    assert user.window.isFullScreen()
    assert user.reads("大老二")


def test_the_language_changes_at_once_and_the_focus_stays(user):
    user.click("Settings")
    user.tab_to("Language")
    user.press("End")
    assert user.focus == "语言"
    user.press("Up")
    assert user.focus == "語言"
    user.press("Escape")
    assert user.reads("大老二")


def test_chinese_without_a_font_says_in_english_what_to_install(user, monkeypatch):
    monkeypatch.setattr(lettering, "can_show_chinese", lambda: False)
    user.change(language="zh_TW")
    assert user.notices[0].startswith("Chinese needs a CJK font")


@pytest.mark.parametrize(("felt", "strongest"), [("Blue", 2), ("Wine", 0), ("Green", 1)])
def test_the_felt_changes_at_once(user, felt, strongest):
    user.click("Settings")
    user.click(felt)
    colour = user.window.grab().toImage().pixelColor(480, 10).getRgb()[:3]
    assert colour.index(max(colour)) == strongest


def test_f11_goes_in_and_out_of_full_screen_and_the_switch_follows(user):
    user.click("Settings")
    for wanted in (True, False):
        user.press("F11")
        assert user.window.isFullScreen() == user.find("Full screen").isChecked() == wanted


@pytest.mark.parametrize("reduced", [True, False])
def test_the_combinations_are_dealt_unless_motion_is_reduced(user, reduced):
    user.change(reduced_motion=reduced)
    first = []
    user.window.connection.changed.connect(
        lambda: first.extend(spread.progress for spread in user.showing(Spread))
    )
    user.click("Rules", "Big Two")
    spreads = user.showing(Spread)
    assert first[:6] == [1 if reduced else 0] * 6
    wait_until(lambda: all(spread.progress == 1 for spread in spreads))


def test_a_damaged_settings_file_is_reported_and_the_home_page_opens(open_window, home):
    (home / "settings.json").write_text("{")
    user = open_window()
    assert "The default settings are used" in wait_until(lambda: user.notices)[0]
    assert user.place == "Home"
