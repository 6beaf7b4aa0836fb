"""The source's messages beside their translations.

`python -m tests.words.catalogs [FOLDER...]` prints the untranslated ones, ready for a .po file.
"""

import sys
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

import cardnight
from cardnight.words.language import CATALOGS

SOURCE = Path(cardnight.__file__).parent


def messages(*folders):
    """Each (context, text) that is marked for translation, with its plural if it has one."""
    found = {}
    for folder in map(Path, folders or [SOURCE]):
        for path in sorted(folder.rglob("*.py")) if folder.is_dir() else [folder]:
            for _, text, _, context in extract_from_file("python", path, DEFAULT_KEYWORDS):
                one, many = (text, "") if isinstance(text, str) else text[:2]
                found[context, one] = many or found.get((context, one), "")
    return found


def entries():
    return [entry for path in sorted(CATALOGS.glob("zh_TW/*.po")) for entry in polib.pofile(path)]


def untranslated(*folders):
    done = {(entry.msgctxt, entry.msgid) for entry in entries() if entry.translated()}
    return {key: many for key, many in messages(*folders).items() if key not in done}


if __name__ == "__main__":
    for (context, one), many in untranslated(*sys.argv[1:]).items():
        plural = {"msgid_plural": many, "msgstr_plural": {0: ""}} if many else {}
        print(polib.POEntry(msgctxt=context, msgid=one, **plural).__unicode__(200))
