"""A network between a page and its host, on loopback, that can fail as Wi-Fi does."""

import socket
import threading
from contextlib import suppress

from yarl import URL

from tests.web.hosts import LOOPBACK


class Wifi:
    def __init__(self, link):
        self._host = (LOOPBACK, URL(link).port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._sockets = []
        self._swallowed = ()  # "to the page", "to the host"
        self._forgotten = set()
        self.is_up = True
        self.link = str(URL(link).with_port(self._listener.getsockname()[1]))
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._sockets.append(self._listener)
        self.drop()

    def swallow(self, to_host=True):
        """Until the next `drop`, nothing reaches the page, and nobody is told."""
        self._swallowed = ("to the page", "to the host")[: 1 + to_host]

    def forget(self):
        """As after a sleep: the open connections are dead, which shows only when the page sends."""
        self._forgotten |= set(self._sockets)

    def drop(self):
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)
        self._swallowed = ()

    def _accept(self):
        with suppress(OSError):
            while True:
                page = self._listener.accept()[0]
                host = socket.create_connection(self._host)
                self._sockets += [page, host]
                for way in ((page, host, "to the host"), (host, page, "to the page")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, way):
        def passes():
            return way not in self._swallowed and sink not in self._forgotten

        with suppress(OSError):
            while (data := source.recv(65536)) and self.is_up:
                if passes():
                    sink.sendall(data)
                elif sink in self._forgotten and way == "to the host":
                    source.shutdown(socket.SHUT_RDWR)
            if passes():
                sink.shutdown(socket.SHUT_WR)
