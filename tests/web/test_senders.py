"""One sender cannot use up what the others need, whether or not a proxy is in between."""

from unittest import mock

import pytest
from aiohttp.test_utils import make_mocked_request

from cardnight.web import limits
from tests.web.clients import Client, new_session
from tests.web.hosts import hosting_a_club

GREEDY, OTHER = "203.0.113.7", "198.51.100.9"  # they are only ever named in a header


@pytest.fixture
def host():
    with hosting_a_club() as hosted:
        yield hosted


def page_from(sender, session, host, token=""):
    page = Client(session, host.link)
    page.headers, page.token = {"X-Forwarded-For": sender}, token
    return page


@pytest.mark.parametrize(
    ("peer", "forwarded", "sender"),
    [
        ("192.168.1.5", GREEDY, "192.168.1.5"),
        ("127.0.0.1", GREEDY, GREEDY),
        ("::1", f"{OTHER}, {GREEDY}", GREEDY),
        ("::ffff:127.0.0.1", f"::ffff:{GREEDY}", GREEDY),
        ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("127.0.0.1", "unknown", None),
    ],
)
def test_only_a_proxy_on_this_machine_is_believed(peer, forwarded, sender):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert limits.sender_of(request) == sender


async def test_a_flood_of_requests_stops_only_its_sender(host, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 3)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    async with new_session() as session:
        senders = [{"X-Forwarded-For": each} for each in (*[GREEDY] * 4, OTHER)]
        answers = [await session.get(host.link, headers=each) for each in senders]
        assert [answer.status for answer in answers] == [200, 200, 200, 429, 200]
        assert "requests a second" in await answers[3].text()


async def test_one_senders_pages_leave_room_for_others(host, monkeypatch):
    monkeypatch.setattr(limits, "PAGES_OF_A_SENDER", limits.NAMELESS_OF_A_SENDER + 1)
    host.room.join("Mei's token", "Mei", 1).result()
    async with new_session() as session:

        async def refusal(token=""):
            page = await page_from(GREEDY, session, host, token).open()
            return (await page.receive()).get("text")

        assert not any([await refusal() for _ in range(limits.NAMELESS_OF_A_SENDER)])
        assert "10 pages on your network have yet to give a name" in await refusal()
        assert await refusal("Mei's token") is None
        assert "11 pages open here" in await refusal("Mei's token")
        assert (await page_from(OTHER, session, host).enter()).page["name"] == "welcome"


async def test_a_request_without_the_link_starts_no_work_and_leaves_nothing_behind(host):
    with (
        mock.patch("asyncio.to_thread") as in_a_thread,
        mock.patch.object(host.room, "person_with_token") as looking_up,
        mock.patch.object(limits, "Allowance") as remembering,
    ):
        async with new_session() as session:
            page = page_from(GREEDY, session, host)
            for name in ("", "art.json", "hello", "listen"):
                address = host.link[:-1] + "x/" + name
                for ask in (session.get, session.post):
                    answer = await ask(address, headers=page.headers, cookies={"cardnight": "x"})
                    assert (answer.status, answer.cookies) == (404, {})
    assert (in_a_thread.called, looking_up.called, remembering.called) == (False, False, False)
