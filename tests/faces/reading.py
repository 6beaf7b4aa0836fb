import re

from tests.web.hosts import wait_until


def squeezed(text):
    """A face may wrap a sentence, and draws a true minus sign where it can."""
    return re.sub(r"[\s│]+", "", text).replace("−", "-").casefold()


def assert_shows(face, *words):
    """Now, or once it has caught up with its client."""
    shown = []

    def missing():
        shown[:] = [face.texts()]
        return [each for each in words if squeezed(each) not in squeezed(shown[0])]

    try:
        wait_until(lambda: not missing(), patience=0.25)
    except AssertionError:
        assert missing() == [], shown[0]
