"""Firefox through WebDriver BiDi and WebKitGTK through WebDriver, as Debian packages them.

Each gives `open(link)`, `run(expression)` and `act(source)`, which takes WebDriver's own actions.
"""

import asyncio
import json
import os
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from aiohttp import ClientSession

from benchmarks.virtual_display import virtual_display
from tests.needs import program
from tests.web.hosts import LOOPBACK, PATIENCE, wait_until

_OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


@contextmanager
def firefox():
    binary, numbers = program("firefox-esr", "firefox"), count()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "user.js").write_text(_OFFLINE)
        port = _free_port()
        command = [binary, "--headless", "--profile", home, f"--remote-debugging-port={port}"]
        address = f"ws://{LOOPBACK}:{port}/session"
        with _listening(command, port, os.environ, home), _websocket(address) as (send, receive):

            def call(method, **params):
                number = next(numbers)
                send({"id": number, "method": method, "params": params})
                while (answer := receive()).get("id") != number:
                    pass
                assert answer["type"] == "success", answer
                return answer["result"]

            def run(expression):
                script = {"expression": f"JSON.stringify(({expression}) ?? null)"}
                answer = call("script.evaluate", **script, target=tab, awaitPromise=False)
                assert answer["type"] == "success", answer
                return json.loads(answer["result"]["value"])

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.create", type="tab")["context"]}
            call("browsingContext.setViewport", **tab, viewport={"width": 390, "height": 700})
            yield SimpleNamespace(
                open=lambda link: call(
                    "browsingContext.navigate", **tab, url=link, wait="complete"
                ),
                run=run,
                act=lambda source: call("input.performActions", **tab, actions=[source]),
            )


@contextmanager
def webkit():
    driver, port = program("WebKitWebDriver"), _free_port()

    def call(path, method="POST", **body):
        connection = HTTPConnection(LOOPBACK, port, timeout=PATIENCE)
        connection.request(method, path, json.dumps(body))
        response = connection.getresponse()
        answer = json.load(response)["value"]
        connection.close()
        assert response.status == 200, answer
        return answer

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        virtual_display(program("Xvfb")) as display,
        _listening(
            [driver, f"--host={LOOPBACK}", f"--port={port}"], port, display.environment, home
        ),
    ):
        session = f"/session/{call('/session', capabilities={})['sessionId']}"
        try:
            yield SimpleNamespace(
                open=lambda link: call(f"{session}/url", url=link),
                run=lambda code: call(f"{session}/execute/sync", script=f"return {code}", args=[]),
                act=lambda source: call(f"{session}/actions", actions=[source]),
            )
        finally:
            call(session, "DELETE")


@contextmanager
def _websocket(address):
    async def connect():
        session = ClientSession()
        return session, await session.ws_connect(address)

    with asyncio.Runner() as runner:
        session, line = runner.run(connect())
        try:
            yield (
                lambda message: runner.run(line.send_json(message)),
                lambda: runner.run(line.receive_json(timeout=PATIENCE)),
            )
        finally:
            runner.run(session.close())


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _listening(command, port, environment, home):
    def has_started():
        assert process.poll() is None, f"{command[0]} has ended"
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    direct = {name: value for name, value in environment.items() if "proxy" not in name.lower()}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=direct | {"HOME": home}, **quiet) as process:
        try:
            wait_until(has_started)
            yield
        finally:
            process.terminate()
