import asyncio

import pytest

from cardnight import bigtwo
from cardnight.store.saved_rules import save_rules
from tests.web.clients import visiting
from tests.web.hosts import hosting, setup_of


def test_a_phone_calls_saved_rules_by_their_name():
    rules = bigtwo.Rules(triples=True)
    save_rules(pytest.fail, "Grandma's", rules)

    async def visit(link):
        async with visiting(link) as (watcher,):
            await watcher.go("rules", table=watcher.status["table"])
            return watcher

    with hosting(setup_of(rules, "guest", "guest")) as host:
        watcher = asyncio.run(visit(host.link))
    assert "Grandma's" in watcher.scene["facts"]
    assert watcher.page["title"] == "Big Two: Grandma's"
