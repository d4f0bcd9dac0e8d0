"""What the server promises beyond the API: storage, limits, access and its AIs."""

import contextlib
import http.client
import itertools
import json
import os
import pathlib
import random
import re
import resource
import select
import signal
import socket
import sqlite3
import threading
import time
import unittest

from harness import BLACK_WINS, HERE, Case, Server, checked, drawn_game, eventually, place


def read_reply(raw):
    response = http.client.HTTPResponse(raw)
    response.begin()
    status, body = checked("game", response)
    return status, body["error"]["code"]


def is_closed(raw):
    with contextlib.suppress(ConnectionError):
        return raw.recv(1) == b""
    return True


class Storage(Case):
    def sql(self, statement):
        with contextlib.closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            return db.execute(statement).fetchall()

    def test_a_restart_changes_no_view(self):
        server = Server(self)
        left = server.match([(1, 1)])
        server.ok("leave", left[1])
        server.call("act", left[0], place(2, 2))
        tickets = [*left, *server.match(BLACK_WINS), *server.match(BLACK_WINS[:7])]
        views = [server.ok("view", ticket) for ticket in tickets]
        for halt in (server.kill, server.stop):
            halt()
            server.start()
            self.assertEqual([server.ok("view", ticket) for ticket in tickets], views)

    def test_a_kill_in_the_middle_of_play_loses_no_acknowledged_move(self):
        server = Server(self)
        moves = drawn_game()
        pairs = [server.match() for _ in range(4)]
        acknowledged = [0] * len(pairs)

        def play(index):
            with contextlib.suppress(OSError, http.client.HTTPException):
                while (ply := acknowledged[index]) < len(moves):
                    server.ok("act", pairs[index][ply % 2], place(*moves[ply]))
                    acknowledged[index] += 1

        for _ in range(3):
            target = sum(acknowledged) + 30
            threads = [threading.Thread(target=play, args=(i,)) for i in range(len(pairs))]
            for thread in threads:
                thread.start()
            eventually(lambda: sum(acknowledged) >= target)
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for index, pair in enumerate(pairs):
                stored = [(move["x"], move["y"]) for move in server.ok("watch", pair[1])["moves"]]
                self.assertIn(len(stored) - acknowledged[index], (0, 1))
                self.assertEqual(stored, moves[:len(stored)])
                acknowledged[index] = len(stored)

    def test_a_move_that_cannot_be_stored_is_refused(self):
        server = Server(self)
        black, white = server.match()
        view = server.ok("view", black)
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, unlimited[1]))
        for request in (("act", black, place(7, 7)), ("leave", white), ("matches",)):
            self.assertEqual(server.error(*request), (503, "storage_failed"))
        self.assertEqual(server.ok("view", black), view)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        server.ok("act", black, place(7, 7))
        self.assertEqual(server.stop().count("cannot write to the database"), 1)

    def test_one_connection_writes_and_checkpoints(self):
        server = Server(self)
        ticket = server.match(BLACK_WINS)[0]
        files = pathlib.Path(f"/proc/{server.process.pid}/fd").iterdir()
        self.assertEqual([os.path.realpath(file) for file in files].count(
            os.path.realpath(self.database)), 1)
        view = server.ok("view", ticket)
        copy = self.home / "copy.db"

        def is_whole_without_its_log():
            copy.write_bytes(self.database.read_bytes())
            with contextlib.closing(sqlite3.connect(copy)) as db:
                return db.execute("SELECT 1 FROM matches WHERE ended").fetchall()

        eventually(is_whole_without_its_log, pause=0.2)
        self.assertEqual(Server(self, "--db", str(copy)).ok("view", ticket), view)

    def test_tickets_are_neither_stored_nor_logged(self):
        server = Server(self)
        tickets = server.match(BLACK_WINS)
        server.call("view?ticket=" + tickets[0], method="GET", headers={"X": tickets[0]})
        self.assertEqual(self.sql("PRAGMA journal_mode"), [("wal",)])
        kept = b"".join(path.read_bytes() for path in self.home.rglob("*") if path.is_file())
        kept += server.stop().encode()
        for ticket in tickets:
            self.assertNotIn(ticket.encode(), kept)
            self.assertNotIn(bytes.fromhex(ticket), kept)

    def test_matches_expire_and_make_room(self):
        server = Server(self, "--expire", "1s", "--max-matches", "1")
        ticket = server.tickets()[0]
        eventually(lambda: server.call("matches")[0] == 201)
        self.assertEqual(server.error("view", ticket), (401, "unknown_ticket"))
        eventually(lambda: self.sql("SELECT id FROM matches") == [])

    def test_a_damaged_match_spoils_no_other(self):
        server = Server(self)
        damages = ("events = 'H8 H8'", "events = 'Z1'", "events = 'H8 ?'", "events = 'swap'",
                   "events = 'resign:1'", "ended = 1", "last_act_1 = 99", "presence_2 = -1",
                   "black_threat_ply = 1", "rule = 'go'", "size = 99", "opening = 'rif'",
                   "clock = 'soon'", "name = '\"'", "opener = 0")
        tickets = [server.tickets()[0] for _ in range(len(damages) + 1)]
        server.stop()
        for row, damage in enumerate(damages, 1):
            self.sql(f"UPDATE matches SET {damage} WHERE id = {row}")
        server.start()
        self.assertEqual([server.call("view", ticket)[0] for ticket in tickets],
                         [503] * len(damages) + [200])

    def restore_version_1(self):
        """tests/release checks that every match of it opens whole."""
        frozen = HERE / "../release/v1"
        self.database.parent.mkdir(parents=True)
        self.database.write_bytes((frozen / "matches.db").read_bytes())
        self.sql(f"UPDATE matches SET changed_ms = {int(time.time() * 1000)}")
        return json.loads((frozen / "tickets.json").read_text())

    def test_a_damaged_match_of_version_1_spoils_no_other(self):
        tickets = self.restore_version_1()
        for row, damage in enumerate(("moves = x'ff'", "slots = x'00'", "moves = x'0000'",
                                      "ending = 0", "moves = x''", "winner = 9"), 1):
            self.sql(f"UPDATE matches SET {damage} WHERE id = {row}")
        server = Server(self)
        self.assertEqual([server.call("view", ticket)[0] for ticket in tickets.values()],
                         [503] * 11 + [200] * 6)
        self.assertEqual(self.sql("PRAGMA user_version"), [(2,)])
        server.match(BLACK_WINS)

    def test_a_migration_that_fails_changes_nothing(self):
        tickets = self.restore_version_1()
        before = self.sql("SELECT * FROM matches")
        self.sql("CREATE TABLE old_matches (obstacle)")
        self.assert_refused("old_matches")
        self.assertEqual((self.sql("PRAGMA user_version"), self.sql("SELECT * FROM matches")),
                         ([(1,)], before))
        self.sql("DROP TABLE old_matches")
        self.assertEqual(Server(self).ok("view", tickets["won black"])["status"], "ended")

    def assert_refused(self, words, *flags, status=1):
        code, out, err = self.cli("serve", "--port", "0", *flags)
        self.assertEqual((code, out), (status, ""), err)
        self.assertIn(words, err)

    def test_plain_messages_when_it_cannot_start(self):
        server = Server(self)
        self.assert_refused("already in use", "--port", str(server.port))
        self.assert_refused("another server is using it")
        self.assert_refused("No such file", "--db", str(self.home / "missing/matches.db"))
        self.assert_refused(str(self.home), "--db", str(self.home))
        for lifetime in ("0", "-1d", "1w", "d", "1.5h", "99999999999999999999"):
            self.assert_refused("--expire", "--expire", lifetime, status=2)

    def test_a_database_that_is_not_ours_is_left_alone(self):
        Server(self).stop()
        for spoil, words in ((lambda: self.sql("PRAGMA user_version = 3"), "version 3"),
                             (lambda: self.sql("PRAGMA application_id = 0"), "another program"),
                             (lambda: self.database.write_text("notes\n" * 99), "not a database")):
            spoil()
            before = self.database.read_bytes()
            self.assert_refused(words)
            self.assertEqual(self.database.read_bytes(), before)


class Limits(Case):
    def test_body_size_and_nesting(self):
        server = Server(self)
        white = server.match([(7, 7)])[1]
        server.ok("wait", white, "{}".ljust(16384))
        for body in ("{}".ljust(16385), " " * 3000000, iter([b" " * 9000] * 30)):
            self.assertEqual(server.error("wait", white, body), (413, "too_large"))
        raw = server.connect()
        raw.sendall(b"POST /v1/act HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999999\r\n\r\n")
        self.assertEqual(read_reply(raw), (413, "too_large"))
        for depth in (9, 8000):
            status, reply = server.call("query", white, "[" * depth + "]" * depth)
            self.assertEqual(status, 400)
            self.assertIn("deeper than 8", reply["error"]["message"])
        server.ok("leave", white, {"reason": '\\"' + "[" * 20})

    def test_a_long_query_gets_a_reply(self):
        server = Server(self)
        self.assertEqual(server.error("view?" + "a&" * 63, method="GET"), (401, "no_ticket"))
        for query in ("a&" * 64, "a&" * 200, "a&" * 3000, "a" * 9000 + "&a" * 60):
            self.assertEqual(server.error("view?" + query, method="GET"), (414, "too_large"))

    def test_no_head_of_a_request_is_left_hanging(self):
        server = Server(self, "--idle", "3600")
        counts = (0, 30, 63, 90, 200)
        for parameters, headers, cookies, padding in itertools.product(
                counts, counts, counts, (0, 3900, 6000, 10500, 20000)):
            for url, last in (("x" * padding, ""), ("", "x" * padding)):
                with server.connect() as raw, contextlib.suppress(ConnectionError):
                    raw.sendall("".join([
                        f"GET /v1/view?{'a&' * parameters}{url} HTTP/1.1\r\nHost: x\r\n",
                        "A: b\r\n" * headers, f"Cookie: {'a=b; ' * cookies}c=d\r\n",
                        f"Z: {last}\r\n\r\n"]).encode())
                    self.assertIn(raw.recv(10), (b"HTTP/1.1 4", b""))

    def test_open_matches(self):
        server = Server(self, "--max-matches", "2")
        server.match(BLACK_WINS)
        first = server.match()
        server.match()
        server.kill()
        server.start()
        self.assertEqual(server.error("matches"), (503, "too_many_matches"))
        server.ok("leave", first[0])
        server.ok("leave", first[1])
        server.match()
        self.assertEqual(server.error("matches"), (503, "too_many_matches"))
        again = {"number": 1, "accept": True}
        server.ok("rematch", first[0], again)
        self.assertEqual(server.error("rematch", first[1], again), (503, "too_many_matches"))

    def test_connections(self):
        server = Server(self, "--max-connections", "3")
        held = [server.connect() for _ in range(3)]
        self.assertEqual(server.error("matches", body={}), (503, "too_many_connections"))
        self.assertEqual(read_reply(server.connect()), (503, "too_many_connections"))
        # Connections that never ask for anything make way in the end.
        eventually(lambda: server.call("game")[0] == 200, pause=0.2)
        self.assertTrue(is_closed(held[0]))

    def park(self, server, ticket, **options):
        """Sends a wait, and returns once the server has it."""
        wait = server.begin("wait", ticket, {"timeoutSeconds": 30}, **options)
        self.assertEqual(select.select([wait.socket], [], [], 0.1)[0], [])
        return wait

    def test_a_closed_wait_frees_its_slot(self):
        server = Server(self, "--max-connections", "3")
        tickets = [server.match()[1] for _ in range(3)]
        waits = [self.park(server, ticket) for ticket in tickets]
        for turn in range(6):
            self.assertEqual(server.error("game"), (503, "too_many_connections"))
            waits[turn % 3].connection.close()
            waits[turn % 3] = self.park(server, tickets[turn % 3])
        # It is noticed without a newcomer too.
        waits[0].socket.shutdown(socket.SHUT_WR)
        self.assertTrue(select.select([waits[0].socket], [], [], 20)[0])

    def test_one_ticket_cannot_shut_others_out(self):
        server = Server(self, "--max-connections", "4")
        greedy = server.match()[1]
        black, white = server.match()
        modest = self.park(server, white)
        waits = [self.park(server, greedy) for _ in range(8)]
        newcomer = server.begin("act", black, place(7, 7)).connection
        server.checked("act", newcomer.getresponse())
        self.assertTrue(modest()[1]["yourTurn"])
        self.assertEqual([wait()[1]["yourTurn"] for wait in waits[:6]], [False] * 6)
        # Another connection could arrive before the server has seen the others close.
        newcomer.request("POST", "/v1/leave", headers={"Authorization": "Bearer " + greedy})
        self.assertEqual([wait()[1]["status"] for wait in waits[6:]], ["ended"] * 2)

    def test_one_address_gets_half_the_connections(self):
        server = Server(self, "--max-connections", "6")
        tickets = [server.match()[1] for _ in range(3)]
        waits = [self.park(server, ticket, source="127.0.0.2") for ticket in tickets]
        self.assertEqual(server.error("game", source="127.0.0.2"), (429, "too_many_connections"))
        server.ok("game", source="127.0.0.3")
        waits[0].connection.close()
        server.ok("game", source="127.0.0.2")

    def test_one_address_gets_half_the_matches(self):
        server = Server(self, "--max-matches", "6", env={"FIVELINE_HOST_KEY": "key"})

        def create(forwarded_for=None, source="127.0.0.1"):
            headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
            return server.call("matches", "key", headers=headers, source=source)

        ended = [entry["ticket"] for entry in create(source="127.0.0.2")[1]["tickets"]]
        server.ok("leave", ended[0])
        self.assertEqual([create(other, "127.0.0.2")[0] for other in ("::2", "::3", None)],
                         [201] * 3)
        server.kill()
        server.start()
        for same in ("127.0.0.2", "::ffff:127.0.0.2", "192.0.2.1, 127.0.0.2"):
            self.assertEqual(create(same)[0], 429, same)
        again = {"number": 1, "accept": True}
        server.ok("rematch", ended[0], again)
        self.assertEqual(server.error("rematch", ended[1], again), (429, "too_many_matches"))
        self.assertEqual([create()[0] for _ in range(4)], [201, 201, 201, 503])

    def test_chosen_shares_hold_for_this_machine_too(self):
        server = Server(self, "--address-matches", "1", "--address-connections", "8",
                        env={"FIVELINE_HOST_KEY": "key"})
        self.assertEqual([server.call("matches", "key", source=f"127.0.0.{2 + i}")[0]
                          for i in (0, 0, 1)], [201, 429, 201])
        for client, status in (("2001:db8::1", 201), ("2001:db8::ffff:2", 429),
                               ("2001:db8:0:1::1", 201), ("", 201), ("nonsense", 429)):
            self.assertEqual(server.call("matches", "key", headers={"X-Forwarded-For": client})[0],
                             status, client)
        for _ in range(8):
            server.connect()
        self.assertEqual(server.error("game"), (429, "too_many_connections"))

    def test_it_recovers_from_a_flood_of_connections(self):
        server = Server(self, "--max-connections", "200")
        flood = [server.connect() for _ in range(600)]
        self.assertEqual(read_reply(flood[200]), (503, "too_many_connections"))
        for raw in flood:
            raw.close()
        eventually(lambda: server.call("game")[0] == 200)
        server.match(BLACK_WINS)

    def test_slow_requests_hold_up_nothing_and_are_dropped(self):
        server = Server(self, "--idle", "1")
        starts = (b"", b"GET /v1/vi",
                  b"POST /v1/act HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{")
        slow = [server.connect() for _ in range(60)]
        for raw, start in zip(slow, starts * 20):
            raw.sendall(start)
        server.match(BLACK_WINS)
        wait = server.begin("wait", server.match()[1], {"timeoutSeconds": 2})
        dripping = server.connect()
        dripping.sendall(b"GET /v1/game HTTP/1.1\r\nX: ")
        with self.assertRaises(ConnectionError):
            for _ in range(1000):
                dripping.sendall(b"x")
                time.sleep(0.05)
        self.assertTrue(all(is_closed(raw) for raw in slow))
        self.assertEqual(wait()[0], 200)

    def test_a_burst_that_exactly_fills_one_batch_of_events(self):
        server = Server(self)
        burst = [server.connect() for _ in range(128)]
        for _ in range(2):
            server.process.send_signal(signal.SIGSTOP)
            os.waitpid(server.process.pid, os.WUNTRACED)
            for raw in burst:
                raw.sendall(b"GET /v1/view HTTP/1.1\r\nHost: localhost\r\n\r\n")
            server.process.send_signal(signal.SIGCONT)
            self.assertEqual({read_reply(raw) for raw in burst}, {(401, "no_ticket")})

    def test_seeded_malformed_requests(self):
        server = Server(self)
        kept = server.match(BLACK_WINS[:6])[0]
        view = server.ok("view", kept)
        rng = random.Random(4)
        bodies = {"act": b'{"type":"place","x":7,"y":7}', "leave": b'{"reason":"x"}',
                  "wait": b'{"timeoutSeconds":1}', "watch": b'{"since":0}', "matches": b"{}",
                  "query": b'{"name":"threats","args":{"seat":"black"}}',
                  "rematch": b'{"number":1,"accept":false}'}
        pieces = [b"\0", b"\xff", b"\xe2\x98", b"\r\n", b"%n%s", b"%00", b'"', b"\\u0000",
                  b"\\ud800", b"-", b"1e400", b"9" * 30, b"[" * 40, b"A" * 20000, b":", b" ", b"",
                  b"\r\nTransfer-Encoding: chunked", b"\r\nExpect: 100-continue"]

        def spoiled(data):
            for _ in range(rng.randint(1, 3)):
                at = rng.randrange(len(data) + 1)
                data = data[:at] + rng.choice(pieces) + data[at + rng.randint(0, 4):]
            return data

        for attempt in range(1200):
            if attempt % 100 == 0:
                ticket = server.match()[0]
            route, body = rng.choice(sorted(bodies.items()))
            if attempt % 2:
                # What follows a move may be a wait that really waits.
                status, _ = server.call("query" if route == "wait" else route, ticket,
                                        spoiled(body))
                self.assertLess(status, 500)
                continue
            head = (f"POST /v1/{route} HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
                    f"Authorization: Bearer {ticket}\r\nContent-Length: {len(body)}\r\n\r\n")
            with server.connect() as raw, contextlib.suppress(OSError):
                raw.sendall(spoiled(head.encode() + body))
                raw.settimeout(0.005)
                raw.recv(100)
        self.assertEqual(server.ok("view", kept), view)


class Libraries(Case):
    def loaded(self, *arguments):
        """The network's libraries, as the dynamic linker reports them."""
        log = self.cli(*arguments, env={"LD_DEBUG": "files"})[2]
        return set(re.findall(r"file=lib(curl|microhttpd|sqlite3)\b", log))

    def test_only_the_network_commands_load_them(self):
        for command in ("serve", "bot"):
            self.assertEqual(self.loaded(command, "--help"), {"curl", "microhttpd", "sqlite3"})
        for arguments in (["--help"], ["status"], ["plugins"], ["analyze", "--moves", "h8"],
                          ["move", "--ai", "rookie"]):
            self.assertEqual(self.loaded(*arguments), set())


class Access(Case):
    def test_only_a_local_caller_creates_without_a_key(self):
        server = Server(self)
        self.assertEqual(server.address, server.url)
        for headers in ({"Origin": "https://example.org"}, {"Origin": "null"},
                        {"Origin": "http://127.0.0.1:1"}, {"X-Forwarded-For": "192.0.2.1"},
                        {"Host": "example.org", "Origin": "http://example.org"},
                        {"Host": "127.0.0.1.example.org"}, {"Forwarded": "for=192.0.2.1"}):
            self.assertEqual(server.error("matches", headers=headers), (403, "forbidden"), headers)
            self.assertIsNone(server.headers["Access-Control-Allow-Origin"])
        server.ok("matches", headers={"Host": f"LocalHost:{server.port}"})

    def assert_needs_key(self, server, key):
        for wrong in (None, key[:-1], key + "x"):
            self.assertEqual(server.error("matches", wrong), (401, "host_key_needed"))
        self.assertEqual(server.error("matches", key, headers={"Origin": "https://example.org"}),
                         (403, "forbidden"))
        created = server.ok("matches", key, headers={"Host": "example.org"})
        server.ok("view", created["tickets"][0]["ticket"])
        self.assertEqual(server.error("view", key), (401, "unknown_ticket"))

    def test_another_address_gets_a_key(self):
        server = Server(self, "--host", "0.0.0.0")
        key, = re.findall("[0-9a-f]{40}", server.process.stderr.readline())
        self.assert_needs_key(server, key)

    def test_a_given_key_is_needed_on_loopback_too(self):
        server = Server(self, env={"FIVELINE_HOST_KEY": " open sesame\r\n"})
        self.assert_needs_key(server, "open sesame")
        self.assertNotIn("sesame", server.stop())


class Opponents(Case):
    def play_out(self, server, ticket):
        while (view := server.ok("wait", ticket))["status"] == "playing":
            if view["yourTurn"]:
                server.ok("act", ticket, view["legalActions"][-1 - len(view["legalActions"]) // 9])
        return view

    def test_more_matches_than_workers(self):
        server = Server(self, "--workers", "1", "--time", "50")
        tickets = [server.tickets(opponent=ai) for ai in ("rookie", "steady", "sharp", "sharp")]
        for (ticket,) in tickets:
            view = self.play_out(server, ticket)
            self.assertEqual((view["seat"], view["ended"]["reason"]), (1, "five"))
        self.assertNotEqual(view["ended"]["winnerSeat"], view["role"])
        server.ok("rematch", ticket, {"number": 1, "accept": True})
        self.assertTrue(eventually(lambda: server.ok("wait", ticket)["yourTurn"]))

    def test_only_ids_name_an_opponent(self):
        program = self.install_engine("mine", "pass")
        server = Server(self)
        for name in ("", "nobody", "human", "../sharp", "sharp:x=1", f"pbrain:{program}"):
            self.assertEqual(server.error("matches", body={"opponent": name}),
                             (400, "unknown_opponent"))

    def test_an_ai_that_fails_forfeits(self):
        for failure in ("os._exit(3)", "time.sleep(99)", "print('15,15', flush=True)"):
            self.install_engine("broken", failure)
            server = Server(self, "--time", "10")
            view = self.play_out(server, server.tickets(opponent="broken")[0])
            self.assertEqual((view["ended"]["reason"], view["ended"]["winnerSeat"]),
                             ("forfeit", view["role"]))
            self.assertIn("forfeited", server.stop())

    def test_a_move_that_was_owed_is_made_after_a_restart(self):
        self.install_engine("slow", "time.sleep(99)")
        server = Server(self, "--time", "50000")
        ticket, = server.tickets(opponent="slow")
        server.call("act", ticket, place(0, 0))
        server.stop()
        self.install_engine("slow", "print('3,4', flush=True)")
        server.start()
        last = server.ok("wait", ticket, {"timeoutSeconds": 30})["observation"]["lastMove"]
        self.assertEqual((last["x"], last["y"]), (3, 4))


if __name__ == "__main__":
    unittest.main()
