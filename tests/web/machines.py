"""Machines on a poor network that leads nowhere else. Each is a Linux network namespace."""

import ctypes
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

import pytest

from tests.needs import program

_CLONE_NEWNET, _TUNSETIFF, _BARE_IP_PACKETS = 0x40000000, 0x400454CA, 0x1001


class Machine:
    """A namespace belongs to one thread and to what that starts, and ends with them."""

    def __init__(self, address):
        import fcntl

        self._thread = ThreadPoolExecutor(1)
        if self.run(ctypes.CDLL(None).unshare, _CLONE_NEWNET):
            pytest.skip("Only root can make a network namespace")
        self.radio = self.run(os.open, "/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(self.radio, _TUNSETIFF, struct.pack("16sH22x", b"wlan0", _BARE_IP_PACKETS))
        self._ip("link set lo up", "link set wlan0 up")
        self.take(address)

    def run(self, work, *arguments, **options):
        return self._thread.submit(work, *arguments, **options).result()

    def take(self, address):
        self._ip("address flush dev wlan0", f"address add {address}/24 dev wlan0")

    def close(self):
        os.close(self.radio)
        self._thread.shutdown(wait=False)

    def _ip(self, *commands):
        for command in commands:
            self.run(subprocess.run, [program("ip"), *command.split()], check=True)


@contextmanager
def poor_wifi(one, other, delay, loss):
    """Machines at those two addresses. It carries packets itself, as a kernel may lack netem."""

    def carry(peers):
        chance, in_the_air = random.Random(1), deque()
        while not stopped.is_set():
            for radio in select.select(peers, [], [], 0.005)[0]:
                packet = os.read(radio, 65536)
                if chance.random() >= loss:
                    in_the_air.append((time.monotonic() + delay, peers[radio], packet))
            while in_the_air and in_the_air[0][0] <= time.monotonic():
                os.write(*in_the_air.popleft()[1:])

    if sys.platform != "linux":
        pytest.skip("Only Linux has network namespaces")
    stopped = Event()
    with closing(Machine(one)) as a, closing(Machine(other)) as b, ThreadPoolExecutor(1) as air:
        carrying = air.submit(carry, {a.radio: b.radio, b.radio: a.radio})
        try:
            yield a, b
        finally:
            stopped.set()
            carrying.result()
