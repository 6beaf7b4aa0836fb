"""A call to the table and a request, which are shown and answered at any prompt."""

from msgspec import Struct
from rich.text import Text

from cardnight.scene import Offer
from cardnight.terminal.layout import text
from cardnight.words import _

KEY = "!"


class Call(Struct, frozen=True):
    """Two that say the same are equal, whatever their clocks show."""

    reason: str
    detail: str
    answers: tuple[tuple[str, Offer], ...]  # each with what is typed for it

    @property
    def lines(self) -> list[Text]:
        keys = (Text.assemble((key, "accent"), " ", offer.label) for key, offer in self.answers)
        asked = Text("  ").join([text(self.reason, "alarm"), *keys])
        return [asked, text(self.detail)] if self.detail else [asked]


def call_to_table(call: Offer) -> Call:
    return Call(call.label, "", ((KEY, Offer(_("Go to table"), call.command)),))


def request(offer: Offer) -> Call:
    answers = tuple((f"{KEY}{number}", each) for number, each in enumerate(offer.choices, 1))
    return Call(offer.label, offer.detail, answers)
