"""Whose a browser is. Safari clears what scripts store after a week, but not a server's cookie."""

import re
from urllib.parse import urlsplit

from aiohttp import web

from cardnight.client import Guests
from cardnight.web import messages

_NAME = "cardnight"
_SECONDS_KEPT = 400 * 24 * 3600  # the most that browsers allow; each hello renews it


class Identity:
    """The token that a page acts with, out of those that its browser came with."""

    def __init__(
        self, request: web.BaseRequest, site: str, hello: messages.Hello, guests: Guests
    ) -> None:
        address = urlsplit(site)
        self._is_secure, self._path = address.scheme == "https", address.path + "/"
        # All the ports of an address share their cookies, so each host needs a name of its own.
        self._name = re.sub(r"\W+", "-", f"{_NAME} {address.netloc}{address.path}", flags=re.A)
        self._cookie = request.cookies.get(self._name, "")
        # Another name may be this host's too, from before its port changed.
        others = (value for name, value in request.cookies.items() if name.startswith(_NAME))
        known = filter(guests.knows, (self._cookie, hello.token, *others))
        person = next(known, self._cookie or hello.token)
        # Version 1.0 gave a token for each single table too, which may be another person's.
        self.token = hello.seat if guests.knows(hello.seat) else person
        self._other_person = person if person != self.token else ""

    def become(self, token: str) -> None:
        self.token, self._other_person = token, ""

    def welcome(self, line: str) -> messages.Welcome:
        """A script is given the token only until the browser shows that it keeps cookies."""
        token = "" if self._kept == self._cookie else self._kept
        return messages.Welcome(line, token, keeps_seat=bool(self._other_person))

    def set_cookie(self, response: web.Response) -> None:
        response.set_cookie(
            self._name,
            self._kept,
            max_age=_SECONDS_KEPT,
            path=self._path,  # without the link, which may be renewed
            secure=self._is_secure,
            httponly=True,
            samesite="Lax",
        )

    @property
    def _kept(self) -> str:
        return self._other_person or self.token
