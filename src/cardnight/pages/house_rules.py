"""The rules half of the set-up: a preset, each setting, and the ways to save them."""

import re
from typing import Any

from cardnight.cards import read_cards
from cardnight.game import Rules
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.pages.rules import RulesPage
from cardnight.pages.rules_form import RulesForm
from cardnight.refusal import Refused
from cardnight.scene import FileRequest, Offer, Remark, Tone, routes
from cardnight.scene.commands import Back, Press
from cardnight.scene.fields import Choice, Field, Number, Option, Switch, Text
from cardnight.scene.pages import Item, Page, Section
from cardnight.scene.rules import HouseRule
from cardnight.store.rules_file import read_rules, write_rules_file
from cardnight.store.saved_rules import replaced_by, rules_title, save_rules
from cardnight.store.settings import change_saved_rules
from cardnight.table import MAX_NAME
from cardnight.words import Problem, _, ngettext, paragraph
from cardnight.words.refusals import quoted


class RulesPanel:
    """A `RulesForm` as a section of a page. Only the host's screen saves rules or uses files."""

    def __init__(self, rules: Rules, context: Context) -> None:
        self.form, self._context = RulesForm(rules), context
        self._group = 0

    def section(self) -> Section:
        groups = self.form.groups()
        tabs = tuple(
            Option(str(number), name, marked=any(map(self._differs, group)))
            for number, (name, group) in enumerate(groups.items())
        )
        return Section(
            _("Rules"),
            tuple(map(self._item, list(groups.values())[self._group])),
            self._differences(),
            tools=(self._presets(),),
            tabs=Choice(str(self._group), tabs, spread=True, key="group", label=_("House rules")),
            offers=self._saving(),
        )

    def summary(self) -> Section:
        """For a narrow screen, on which the settings have a page of their own."""
        groups = " · ".join(self.form.groups())
        opens = Offer(_("House rules"), Press("house_rules"), key="h")
        preset = Item(_("Preset"), fields=(self._presets(),))
        settings = Item(_("House rules"), self._differences() or groups, opens=opens)
        return Section(_("Rules"), (preset, settings))

    def edit(self, key: str, value: Any) -> None:
        if key == "group":
            self._group = int(value)
        elif key == "preset":
            self.form.choose(value)
        else:
            self._change(key, value)

    def press(self, key: str, value: Any) -> Outcome:
        form, context = self.form, self._context
        match key:
            case "see_rules":
                return RulesPage(routes.Rules(form.game.key), context, form.rules())
            case "house_rules":
                return HouseRulesPage(routes.HouseRules(), context, self)
            case "save":
                return SaveRulesPage(routes.SaveRules(), context, form)
            case "delete":
                change_saved_rules(context.tell, form.game, {form.saved_name: None})
            case "read":
                form.use(read_rules(str(value), form.game))
            case "write":
                write_rules_file(str(value), form.rules(), rules_title(form.rules()))
                context.tell(_("The rules are written to {file}.").format(file=value))
        return None

    def _change(self, field: str, value: Any) -> None:
        form = self.form
        rules = {rule.key: rule for group in form.groups().values() for rule in group}
        key, _dot, part = field.partition(".")
        if rules[key].choices:
            value = list(rules[key].choices)[int(value)]
        elif part:
            value = tuple(
                value if n == int(part) else old for n, old in enumerate(form.values[key])
            )
        told = _("To go with that, “{setting}” is now: {value}.")
        others = [rules[other] for other in form.change(key, value)]
        if others:
            each = (
                told.format(setting=r.label, value=_shown(r, form.values[r.key])) for r in others
            )
            self._context.tell(paragraph(*each))

    def _presets(self) -> Choice:
        options = tuple(Option(*option) for option in self.form.options().items())
        return Choice(self.form.chosen(), options, key="preset", label=_("Preset"))

    def _differs(self, rule: HouseRule) -> bool:
        return bool(self.form.values[rule.key] != getattr(self.form.preset, rule.key))

    def _differences(self) -> str:
        count = sum(self._differs(rule) for group in self.form.groups().values() for rule in group)
        told = ngettext(
            "{count} setting differs from {rules}.", "{count} settings differ from {rules}.", count
        )
        preset = self.form.game.rules_name(self.form.preset)
        return told.format(count=count, rules=preset) if count else ""

    def _item(self, rule: HouseRule) -> Item:
        usual = _shown(rule, getattr(self.form.preset, rule.key))
        was = Remark(_("Changed from “{value}”.").format(value=usual), Tone.STRONG)
        return Item(
            rule.label,
            rule.moot or rule.note,
            rule.key,
            cards=read_cards(rule.cards),
            remark=was if self._differs(rule) else None,
            fields=_fields(rule, self.form.values[rule.key]),
            dimmed=bool(rule.moot),
        )

    def _saving(self) -> tuple[Offer, ...]:
        if not self._context.viewer.at_host:
            return ()
        name, title = self.form.saved_name, _("Rules file")
        file_name = re.sub(r"[^\w' -]", "", name).strip() or _("House rules")
        delete = Offer(_("Delete…"), Press("delete"), confirm=True, danger=True, key="d")
        delete.detail = paragraph(
            _("Delete the rules saved as {name}?").format(name=quoted(name)),
            _("Matches that were played by them keep their rules."),
        )
        writing = FileRequest(title, "toml", file_name)
        return (
            Offer(_("Save as…"), Press("save"), key="s"),
            *([delete] if name and not self.form.is_changed else []),
            Offer(_("Import…"), Press("read"), key="o", file=FileRequest(title, "toml")),
            Offer(_("Export…"), Press("write"), key="w", file=writing),
        )


class HouseRulesPage(Presenter[routes.HouseRules]):
    def __init__(
        self, route: routes.HouseRules, context: Context, panel: RulesPanel | None = None
    ) -> None:
        super().__init__(route, context)
        if panel is None:
            raise _needs_a_set_up()
        self._panel = panel

    def page(self) -> Page:
        form = self._panel.form
        form.read_names()
        return Page(
            "house rules",
            _("House rules"),
            sections=(self._panel.section(),),
            remark=Remark(form.complaint, Tone.BAD) if form.complaint else None,
            offers=(see_rules(), Offer(_("Done"), Back("house rules"), main=True)),
        )

    def edit(self, key: str, value: Any) -> None:
        self._panel.edit(key, value)

    def press(self, key: str, value: Any) -> Outcome:
        return self._panel.press(key, value)


class SaveRulesPage(Presenter[routes.SaveRules]):
    def __init__(
        self, route: routes.SaveRules, context: Context, form: RulesForm | None = None
    ) -> None:
        super().__init__(route, context)
        if form is None:
            raise _needs_a_set_up()
        self._form, self._rules = form, form.rules()
        self._name, self._problem = form.saved_name, ""

    def page(self) -> Page:
        name = Text(self._name, MAX_NAME, key="name", label=_("Name"), problem=self._problem)
        save = Offer(_("Save"), Press("save"), main=True)
        if old := replaced_by(self._name, self._rules):
            save.label, save.confirm = _("Replace"), True
            save.detail = paragraph(
                _("Replace the rules saved as {name}?").format(name=quoted(old)),
                _("Matches that were played by them keep their rules."),
            )
        note = _("Saved rules are listed after the presets, on phones too.")
        section = Section(items=(Item(_("Name"), fields=(name,)),), note=note)
        title = _("Save these rules under a name")
        return Page("save rules", title, sections=(section,), offers=(save,))

    def edit(self, key: str, value: Any) -> None:
        self._name, self._problem = value, ""

    def press(self, key: str, value: Any) -> Outcome:
        try:
            name = save_rules(self.context.tell, self._name, self._rules)
        except (Problem, Refused) as problem:
            self._problem = str(problem)
            return None
        self._form.note_saved()
        self.context.tell(_("The rules are saved as {name}.").format(name=quoted(name)))
        return Back()


def see_rules() -> Offer:
    return Offer(_("See rules"), Press("see_rules"), icon="rules", key="r")


def _needs_a_set_up() -> Problem:
    return Problem(_("House rules are chosen under Set up."))


def _fields(rule: HouseRule, value: Any) -> tuple[Field, ...]:
    """A setting of several numbers has a field for each, with a key like `blinds.0`."""
    key, label, moot = rule.key, rule.label, bool(rule.moot)
    if rule.choices:
        options = tuple(Option(str(n), text) for n, text in enumerate(rule.choices.values()))
        chosen = str(list(rule.choices).index(value))
        return (Choice(chosen, options, key=key, label=label, disabled=moot),)
    if rule.numbers is None:
        return (Switch(value, key=key, label=label, disabled=moot),)
    least, most = rule.numbers[0], rule.numbers[-1]
    if not rule.parts:
        return (Number(value, least, most, key=key, label=label, disabled=moot),)
    return tuple(
        Number(value[n], least, most, key=f"{key}.{n}", label=part, disabled=moot)
        for n, part in enumerate(rule.parts)
    )


def _shown(rule: HouseRule, value: Any) -> str:
    if rule.choices:
        return rule.choices[value]
    if rule.numbers is None:
        return _("yes") if value else _("no")
    numbers = value if rule.parts else (value,)
    return rule.zero if rule.zero and not any(numbers) else " / ".join(f"{n:,}" for n in numbers)
