"""What a set-up screen is given to draw: plain data, already worded."""

from msgspec import Struct

from cardnight.cards import Cards

# A switch's state, the place of a choice among the options, or a setting's numbers.
Value = bool | int | tuple[int, ...]


class Setting(Struct, frozen=True, kw_only=True):
    """With neither `options` nor `numbers`, it is a switch."""

    key: str
    label: str
    value: Value
    shown: str  # the value in words
    options: tuple[str, ...]
    numbers: tuple[str, ...]  # what each is called
    least: int
    most: int
    note: str
    cards: Cards  # an example
    usual: str  # what the preset has, if this differs from it
    moot: str  # why it makes no difference now


class SettingGroup(Struct, frozen=True):
    name: str
    settings: tuple[Setting, ...]

    @property
    def differs(self) -> bool:
        return any(setting.usual for setting in self.settings)


class RulesPage(Struct, frozen=True, kw_only=True):
    options: tuple[str, ...]  # the presets, the saved rules, and what is changed but not saved
    preset_keys: tuple[str, ...]  # the first options, as `--rules` names them
    chosen: int
    differences: str  # how many settings differ from the preset
    groups: tuple[SettingGroup, ...]
    name: str  # under which these rules, or those that they were changed from, are saved
    saved: bool  # as they are now, and so they can be deleted
    complaint: str

    @property
    def settings(self) -> dict[str, Setting]:
        return {setting.key: setting for group in self.groups for setting in group.settings}


class SeatRow(Struct, frozen=True):
    name: str  # as typed so far
    avatar: int
    kind: str
    kinds: dict[str, str]  # on offer, each with its label
    problem: str


class NumberRow(Struct, frozen=True):
    label: str
    text: str  # as typed so far
    empty: str  # what it means to give none
    note: str
    problem: str


class SwitchRow(Struct, frozen=True):
    label: str
    on: bool
    note: str


class SetupPage(Struct, frozen=True, kw_only=True):
    title: str
    seats: tuple[SeatRow, ...]
    fewest: int
    most: int
    rules: RulesPage
    numbers: dict[str, NumberRow]  # `seed` and `rounds`
    buy_in: SwitchRow | None  # where several people play for chips
    complaint: str  # what holds up the start
