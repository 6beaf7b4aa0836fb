"""A stand-in for cloudflared. It logs as that does, and forwards from a port on loopback.

The name that it prints is never looked up. `StandIn.local` turns a link into one that works here.
"""

import asyncio
import json
import os
import sys
from pathlib import Path


class StandIn:
    """It is all that is on the path, so that no test can start the real program."""

    def __init__(self, folder, monkeypatch):
        self.program, self._notes = folder / "cloudflared", folder / "notes.json"
        self._monkeypatch = monkeypatch
        self.program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "$@"\n')
        self.program.chmod(0o755)
        monkeypatch.setenv("STAND_IN_NOTES", str(self._notes))
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr("cardnight.web.tunnel._INSTALLED_IN", {})

    def be(self, fault):
        self._monkeypatch.setenv("STAND_IN_FAULT", fault)

    @property
    def notes(self):
        """Of its latest run."""
        return json.loads(self._notes.read_text())

    @property
    def is_running(self):
        import psutil

        try:
            return psutil.Process(self.notes["pid"]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def local(self, link):
        return link.replace(self.notes["site"], f"http://127.0.0.1:{self.notes['port']}")


def log(words, level="INF"):
    print(f"2027-01-01T20:00:00Z {level} {words}", file=sys.stderr, flush=True)


async def _copy(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()


async def _main():
    import signal

    fault = os.environ.get("STAND_IN_FAULT")
    site = f"https://as-long-as-four-random-words-can-be-{os.getpid()}.tunnel.invalid"
    log("Thank you for trying Cloudflare Tunnel. See https://terms.invalid/")
    if fault == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.invalid/tunnel": no such host')

    async def forward(reader, writer):
        port = int(sys.argv[sys.argv.index("--url") + 1].rpartition(":")[2])
        origin = await asyncio.open_connection("127.0.0.1", port)
        copying = _copy(reader, origin[1]), _copy(origin[0], writer)
        await asyncio.gather(*copying, return_exceptions=True)

    server = await asyncio.start_server(forward, "127.0.0.1", 0)
    notes = {"pid": os.getpid(), "port": server.sockets[0].getsockname()[1], "site": site}
    notes["given"] = [*sys.argv[1:], *(name for name in os.environ if name.startswith("TUNNEL_"))]
    Path(os.environ["STAND_IN_NOTES"]).write_text(json.dumps(notes))
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, log, "Retrying connection in up to 1s connIndex=0")
    loop.add_signal_handler(signal.SIGUSR2, log, "Registered tunnel connection connIndex=0")
    for line in (
        "+-----+",
        "|  Your quick Tunnel has been created!  |",
        f"|  {site}  |",
        "+-----+",
    ):
        log(line)
    if fault == "blocked":
        log("Failed to dial a quic connection", "ERR")
        log("Retrying connection in up to 2s connIndex=0")
    else:
        log("Registered tunnel connection connIndex=0 protocol=quic")
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_main())
