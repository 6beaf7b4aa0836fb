"""A right-to-left name leaves the rest of its line in order."""

import io

import pytest

from cardnight.terminal.streams import spelled
from cardnight.words import _, listed
from cardnight.words.direction import for_pasting

DANA, OMAR = "דנה", "عمر"


def payment(payer, payee):
    return _("{payer} pays {payee} {amount}").format(payer=payer, payee=payee, amount="30")


def printed(text, encoding):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    spelled(stream).write(text)
    return stream.buffer.getvalue().decode(encoding)


def test_only_a_right_to_left_name_is_isolated_and_only_once():
    assert payment(DANA, "陳大文") == f"\u2068{DANA}\u2069 pays 陳大文 30"
    waiting = _("Waiting for {name}").format(name=listed([DANA, "Bo", OMAR]))
    assert waiting == f"Waiting for \u2068{DANA}\u2069, Bo and \u2068{OMAR}\u2069"
    assert for_pasting(payment("Ann", "Bo")) == "Ann pays Bo 30"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1255"])
def test_a_terminal_gets_the_marks_only_in_text_to_copy_and_only_in_unicode(encoding):
    line, plain = payment(DANA, "Bo"), f"{DANA} pays Bo 30"
    assert printed(line, encoding) == plain
    copied = for_pasting(line)
    assert printed(copied, encoding) == (copied if encoding == "utf-8" else plain)
