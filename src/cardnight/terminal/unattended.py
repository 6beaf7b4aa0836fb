"""Hosting with nobody at the machine: no screens are drawn, and the owner uses their phone."""

import io
import os
import sys
import time
from pathlib import Path

from cardnight.terminal.session import Session
from cardnight.words import Problem, _

_SECONDS_BETWEEN_LOOKS = 0.5


def is_unattended(session: Session) -> bool:
    """On a shared link, somebody must be able to let the first guest in."""
    has_no_keyboard = not (session.needs_keyboard or session.terminal.keyboard.is_terminal)
    client = session.client
    return client.is_hosting and (_writes_to_journal() or (has_no_keyboard and client.is_shared))


def serve_unattended(session: Session) -> None:
    """Until a signal ends it. Others may read the journal, so that gets no token at all."""
    client, terminal, written, said = session.client, session.terminal, "", ""
    was_shared = client.is_shared
    with client.unattended() as file:
        while link := client.owners_link:
            if was_shared and not client.is_shared:  # nobody is here to share it again
                session.pass_on_notices()
                raise Problem(_("The shared link has ended. Host again for a new one."))
            if link != written:
                _write_code(file, link)
                if not written:
                    told = _("To run the club from your phone, scan the code in {file}")
                    terminal.say_unbroken(told.format(file=file))
                written = link
            if client.link != said and not _writes_to_journal():
                terminal.say_unbroken(said := client.link)
            session.pass_on_notices()
            terminal.tell_warnings()
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _write_code(file: Path, link: str) -> None:
    import segno

    code = io.StringIO()
    segno.make_qr(link).terminal(code, compact=True)
    told = _("It works once. Whoever opens it runs the club, so show it to nobody else.")
    file.write_text(f"{code.getvalue()}{link}\n{told}\n", encoding="utf-8")


def _writes_to_journal() -> bool:
    """systemd names the stream, since programs whose output goes elsewhere inherit the variable."""
    if (stream := os.environ.get("JOURNAL_STREAM")) is None:
        return False
    output = os.fstat(sys.stdout.fileno())
    return stream == f"{output.st_dev}:{output.st_ino}"
