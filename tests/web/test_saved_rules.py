import asyncio
import json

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
            return watcher

    with hosting(setup_of(rules, "guest", "guest")) as host:
        watcher = asyncio.run(visit(host.link))
    assert watcher.scene["facts"][0] == "Grandma's"
    assert "Big Two: Grandma's" in json.loads(watcher.frames[0]).values()
