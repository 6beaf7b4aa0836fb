import plistlib
import re
import runpy
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from cardnight import IllegalMove, bigtwo
from cardnight.bigtwo.moves import Kind
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.bigtwo.words import card_count, kind_name
from cardnight.words.language import (
    SYSTEM,
    current_language,
    nearest_language,
    set_language,
    speaking,
)
from tests.words.catalogs import entries, messages, untranslated


def translation(entry):
    return entry.msgstr or entry.msgstr_plural[0]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_is_translated():
    assert untranslated() == {}


def test_every_translation_is_used_and_stands_once():
    counts = Counter((entry.msgctxt, entry.msgid) for entry in entries())
    assert [key for key, count in counts.items() if count > 1] == []
    assert counts.keys() - messages().keys() == set()


def test_translations_keep_their_placeholders():
    for entry in entries():
        assert placeholders(translation(entry)) == placeholders(entry.msgid_plural or entry.msgid)


def test_no_sentence_is_left_in_english():
    def english(text):
        return len(re.findall("[a-z]{3,}", re.sub("{.*?}", "", text)))

    assert [e.msgid for e in entries() if english(e.msgid) > 1 and translation(e).isascii()] == []


def test_chinese_uses_the_players_own_terms():
    with speaking("zh_TW"):
        assert BIG_TWO.name == "大老二"
        assert BIG_TWO.title(bigtwo.PRESETS["hong-kong"]) == "鋤大D"
        assert [kind_name(kind) for kind in bigtwo.Rules().kinds[1:]] == [
            *("對子", "順子", "葫蘆", "鐵支", "同花順")
        ]
        assert card_count(1) == "1 張"
        with pytest.raises(IllegalMove, match="第一手必須帶 3♣"):
            bigtwo.deal(hands=["3c 4c", "5c"]).play("4c")
    assert kind_name(Kind.PAIR) == "pair"


def test_simplified_chinese_is_up_to_date_and_has_the_mainlands_terms():
    script = runpy.run_path(Path(__file__).parents[2] / "scripts/simplify_chinese.py")
    is_up_to_date = script["WRITTEN"].read_text(encoding="utf-8") == script["catalog"]()
    assert is_up_to_date, "Run python scripts/simplify_chinese.py"
    with speaking("zh_CN"):
        assert (BIG_TWO.name, kind_name(Kind.FOUR_OF_A_KIND)) == ("锄大地", "金刚")


@pytest.mark.parametrize("word", ["棄牌", "對局", "旁觀", "暫停參加", "對子 {"])
def test_chinese_has_one_word_for_each_thing(word):
    looked_up_as = "|"
    found = (translation(entry) for entry in entries())
    assert [text for text in found if word in text and looked_up_as not in text] == []


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["zh_TW.UTF-8"], "zh_TW"),
        (["fr", "zh-Hant-HK", "en"], "zh_TW"),
        (["zh_HK"], "zh_TW"),
        (["Chinese (Traditional)_Taiwan"], "zh_TW"),
        (["zh_CN.UTF-8"], "zh_CN"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["en-GB", "zh"], "en"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_the_nearest_language(preferred, language):
    assert nearest_language(preferred) == language


def test_a_mac_without_lang_follows_its_preferred_languages(monkeypatch, tmp_path):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr("sys.platform", "darwin")
    set_language(SYSTEM)
    assert current_language() == "en"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    chosen = {"AppleLanguages": ["ja-JP", "zh-Hant-TW", "en-TW"]}
    preferences.write_bytes(plistlib.dumps(chosen, fmt=plistlib.FMT_BINARY))
    set_language(SYSTEM)
    assert current_language() == "zh_TW"


def test_the_system_language_is_followed_unless_one_is_set(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_TW:en")
    set_language(SYSTEM)
    assert current_language() == "zh_TW"
    set_language("en")
    assert current_language() == "en"
