"""The controls of a page that hold a value. A face answers each change with `commands.Edit`."""

from typing import TypeAlias

from cardnight.scene.parts import Part


class _Field(Part, kw_only=True, tag=str.lower):
    key: str  # no other on its page has it
    label: str  # a face may leave it to screen readers where the row already says it
    note: str = ""
    problem: str = ""  # what is wrong with the value
    disabled: bool = False
    letter: str = ""  # it takes the place of a number in the terminal


class Text(_Field):
    """While it has the focus, a face keeps what has been typed, whatever a later page says."""

    value: str
    longest: int
    placeholder: str = ""  # what it means when it is empty
    long: bool = False  # it needs a line to itself


class Number(_Field):
    value: int
    least: int
    most: int
    slider: bool = False


class Option(Part):
    value: str
    label: str
    avatar: int | None = None  # shown in place of the label
    colour: str = ""  # of a swatch beside the label
    marked: bool = False  # something behind it has been changed


class Choice(_Field):
    value: str
    options: tuple[Option, ...]
    spread: bool = False  # all are in view at once, as tabs are; otherwise they drop down


class Switch(_Field):
    value: bool


Field: TypeAlias = Text | Number | Choice | Switch


def is_avatar(field: Field) -> bool:
    return isinstance(field, Choice) and any(each.avatar is not None for each in field.options)
