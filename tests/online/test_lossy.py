"""A round between two network namespaces, joined by a link that loses, delays and reorders packets.

The link is two TUN devices and a relay, since many kernels lack netem. It needs root."""

import concurrent.futures
import ctypes
import fcntl
import heapq
import os
import random
import select
import shutil
import struct
import subprocess
import sys
import threading
import time
import unittest

from players import Case

CLONE_NEWNET, TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x40000000, 0x400454ca, 0x1, 0x1000
LOSS = 0.05
DELAY_SECONDS = (0.02, 0.06)
SKIPPED = 77


class Namespace:
    """A namespace belongs to a thread, and to what that thread starts."""

    def __init__(self, address):
        self.thread = concurrent.futures.ThreadPoolExecutor(1)
        self.run(self.enter, address)

    def run(self, function, *arguments, **options):
        return self.thread.submit(function, *arguments, **options).result()

    def enter(self, address):
        if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET) != 0:
            raise OSError(ctypes.get_errno(), "cannot make a network namespace")
        self.device = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(self.device, TUNSETIFF, struct.pack("16sH22x", b"wire", IFF_TUN | IFF_NO_PI))
        subprocess.run(["ip", "-batch", "-"], check=True, text=True, input=(
            f"link set lo up\naddress add {address}/24 dev wire\nlink set wire up\n"))


class Link(threading.Thread):
    def __init__(self, first, second):
        super().__init__(daemon=True)
        self.far_end = {first.device: second.device, second.device: first.device}
        self.random = random.Random(7)
        self.cut = False
        self.carried = self.lost = 0
        self.start()

    def run(self):
        queue: list[tuple[float, int, bytes]] = []
        while True:
            timeout = max(0, queue[0][0] - time.monotonic()) if queue else None
            for device in select.select(list(self.far_end), [], [], timeout)[0]:
                packet = os.read(device, 65536)
                if self.cut:
                    continue
                if self.random.random() < LOSS:
                    self.lost += 1
                    continue
                due = time.monotonic() + self.random.uniform(*DELAY_SECONDS)
                heapq.heappush(queue, (due, self.far_end[device], packet))
            while queue and queue[0][0] <= time.monotonic():
                os.write(*heapq.heappop(queue)[1:])
                self.carried += 1


class Lossy(Case):
    def seconds_until_both_are(self, alone):
        began = time.monotonic()
        self.until(lambda: all(player.now()["alone"] == alone for player in self.players))
        return time.monotonic() - began

    def test_a_round_with_a_cut_in_it(self):
        link = Link(*SIDES)
        SIDES[0].run(self.host.start, "network", last_round=1)
        invitation = self.until(lambda: self.host.now().get("invitation"))
        self.assertIn("//10.0.0.1:", invitation)
        SIDES[1].run(self.guest.start, "join", invitation, last_round=1)
        self.until(lambda: self.guest.now().get("moves", 0) >= 6)
        link.cut = True
        gone = self.seconds_until_both_are(alone=True)
        link.cut = False
        back = self.seconds_until_both_are(alone=False)
        self.await_end(1)
        moves = self.check_history()[0]["moves"]
        self.assertGreater(link.lost, 0)
        print(f"{moves} moves; {link.lost} of {link.lost + link.carried} packets lost; both saw "
              f"the cut after {gone:.1f} s, and its end after {back:.1f} s")


if __name__ == "__main__":
    try:
        if not shutil.which("ip"):
            raise OSError("ip is not installed")
        SIDES = Namespace("10.0.0.1"), Namespace("10.0.0.2")
    except OSError as error:
        print(error)
        sys.exit(SKIPPED)
    unittest.main()
