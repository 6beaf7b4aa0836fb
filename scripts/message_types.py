"""Prints the types of all that the host and its page say to each other, for TypeScript.

Each Python module becomes a namespace: `cardnight.scene.pages.Item` is `Pages.Item`.
"""

import json
from collections.abc import Iterator

from msgspec import inspect

from cardnight.cards import Card
from cardnight.scene import commands, fields, routes
from cardnight.web import messages, phrases

_ALIASES = (
    (messages, "Request"),
    (messages, "Reply"),
    (commands, "Command"),
    (fields, "Field"),
    (routes, "Route"),
)


class Declarations:
    def __init__(self) -> None:
        self.lines: dict[str, str] = {}
        self.from_page = True  # the page may leave out whatever has a default

    def declare(self, module: str, name: str, kind: inspect.Type) -> str:
        space = module.rpartition(".")[2].capitalize()
        whole = f"{space}.{name}"
        if whole not in self.lines:
            self.lines[whole] = ""  # an offer holds offers
            is_record = isinstance(kind, inspect.StructType | inspect.TypedDictType)
            body = f"{{ {' '.join(self._fields(kind))} }}" if is_record else self.written(kind)
            self.lines[whole] = f"declare namespace {space} {{ type {name} = {body} }}"
        return whole

    def written(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType(cls=cls) | inspect.TypedDictType(cls=cls):
                return self.declare(cls.__module__, cls.__name__, kind)
            case inspect.UnionType(types=types):
                return " | ".join(map(self.written, types))
            case inspect.VarTupleType(item_type=item):
                return f"({self.written(item)})[]"
            case inspect.DictType(value_type=value):
                return f"Record<string, {self.written(value)}>"
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.EnumType(cls=cls):
                return " | ".join(json.dumps(member.value) for member in cls)
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.BoolType():
                return "boolean"
            case inspect.NoneType():
                return "null"
            case inspect.StrType():
                return "string"
            case inspect.CustomType(cls=cls) if cls is Card:
                return "string"
        raise TypeError(f"There is no TypeScript for {kind}.")

    def _fields(self, kind: inspect.StructType | inspect.TypedDictType) -> Iterator[str]:
        is_struct = isinstance(kind, inspect.StructType)
        omits_defaults = is_struct and kind.cls.__struct_config__.omit_defaults
        if is_struct and kind.tag:
            yield f"{kind.tag_field}: {json.dumps(kind.tag)};"
        for field in kind.fields:
            written = self.written(field.type)
            if omits_defaults and field.default is None:
                written = written.removesuffix(" | null")
            optional = not field.required and (omits_defaults or self.from_page)
            yield f"{field.encode_name}{'?' * optional}: {written};"


def main() -> None:
    found = Declarations()
    for module, name in _ALIASES:
        found.declare(module.__name__, name, inspect.type_info(getattr(module, name)))
        found.from_page = False
    found.written(inspect.type_info(phrases.Phrasebook))
    print(*found.lines.values(), sep="\n")
    print("type Phrase =", " | ".join(map(json.dumps, phrases.phrasebook()["phrases"])))


if __name__ == "__main__":
    main()
