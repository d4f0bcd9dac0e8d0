"""SIGKILL at random moments, while two players make moves as fast as they can over loopback."""

import socket
import subprocess
import time
import unittest
from typing import Any

from players import PREFIX, Case, position

KILLS = 50


class Server:
    def __init__(self, case):
        self.home = case.home / "server"
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()
        case.addCleanup(self.kill)

    def start(self):
        self.process: Any = subprocess.Popen(
            [PREFIX / "bin/fiveline-cli", "serve", "--port", str(self.port)],
            env={"HOME": str(self.home)}, stdout=subprocess.PIPE, text=True)

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Kills(Case):
    def reached(self):
        return max(position(player.states[-1]) for player in self.players)

    def play_through(self, victims):
        self.guest.start("join", self.until(lambda: self.host.now().get("invitation")))
        self.until(self.guest.now)
        self.random.shuffle(victims)
        for victim in victims:
            # The rest strike while the last victim is still starting.
            if self.random.random() < 0.8:
                before = self.reached()
                self.until(lambda: all(side.now() and position(side.now()) > before
                                       for side in self.players))
            time.sleep(self.random.uniform(0, 0.04))
            self.assertIsNone(victim.process.poll())
            victim.kill()
            victim.start()

        for player in self.players:
            player.kill()
        last = self.reached()[0] + 1
        for player in self.players:
            player.start(last_round=last)
        self.await_end(last)
        rounds = self.check_history()
        print(f"{len(victims)} kills, {len(rounds)} rounds, "
              f"{sum(len(end['events']) for end in rounds)} events")

    def test_each_window(self):
        self.host.start("here")
        self.play_through([self.host, self.guest] * KILLS)
        files = [path for player in self.players for path in player.home.rglob("match.ini")]
        self.assertEqual([(path.parent.stat().st_mode & 0o77, path.stat().st_mode & 0o77)
                          for path in files], [(0, 0)] * 2)

    def test_the_server(self):
        server = Server(self)
        self.host.start("server", server.process.stdout.readline())
        self.play_through([server] * KILLS + [self.host, self.guest] * 5)


if __name__ == "__main__":
    unittest.main()
