"""What may be written to a page."""

import pytest

from cardnight.cards import Card
from cardnight.web.messages import written
from cardnight.words import _
from cardnight.words.language import speaking


def test_cards_and_templates_are_written_as_text_and_no_other_object_is():
    with speaking("zh_TW"):
        sent = written([Card.parse("3c"), _("Bet {amount}")])
    assert sent.decode() == '["3c","下注 {amount}"]'
    with pytest.raises(KeyError):
        written(object())
