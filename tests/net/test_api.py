"""Every route and error of the match API, over HTTP."""

import select
import unittest
import urllib.request
from typing import Any

import jsonschema  # type: ignore

from harness import BLACK_WINS, READS, SCHEMAS, Case, Server, drawn_game, eventually, place, points

TICKETED = ("view", "act", "wait", "query", "leave", "watch", "rematch", "draw", "name",
            "preview")


def summary(events):
    return [(event["relation"], event["type"], event["seat"], event["ply"]) for event in events]


def standings(view):
    return {row["seat"]: (row["rank"], row["score"]) for row in view["ended"]["standings"]}


class Api(Case):
    def setUp(self):
        super().setUp()
        self.server = Server(self)

    def assert_parked(self, *replies):
        self.server.ok("game")
        self.assertEqual(select.select([reply.socket for reply in replies], [], [], 0.05)[0], [])


class Playing(Api):
    def test_game_gives_the_schemas_that_replies_follow(self):
        game = self.server.ok("game")
        for name in ("act", "observation"):
            schema = game[name + "Schema"]
            jsonschema.Draft202012Validator.check_schema(schema)
            del schema["$schema"], schema["title"]
            self.assertEqual(schema, SCHEMAS["$defs"][name])
        query = game["queries"]["threats"]
        jsonschema.validate({"seat": "white"}, query["parametersSchema"])
        result = self.server.ok("query", self.server.match()[0], {"name": "threats"})
        jsonschema.validate(result, query["resultSchema"])

    def test_a_new_match(self):
        status, created = self.server.call("matches", body={})
        self.assertEqual((status, [entry["seat"] for entry in created["tickets"]]), (201, [1, 2]))
        views = [self.server.ok("view", entry["ticket"]) for entry in created["tickets"]]
        self.assertEqual({view["role"] for view in views}, {"black", "white"})
        for seat, view in enumerate(views, 1):
            first = view["role"] == "black"
            self.assertEqual((view["seat"], view["matchId"]), (seat, created["matchId"]))
            self.assertEqual((view["yourTurn"], len(view["legalActions"])), (first, 225 * first))
            self.assertEqual((view["status"], view["ended"], view["lastActionResult"],
                              view["events"]), ("playing", None, None, []))
            self.assertEqual((view["observation"]["toMove"], view["observation"]["lastMove"]),
                             ("black", None))

    def test_colours_are_random_and_tickets_differ(self):
        tickets = [self.server.tickets()[0] for _ in range(40)]
        self.assertEqual(len(set(tickets)), 40)
        self.assertEqual({self.server.ok("view", ticket)["role"] for ticket in tickets},
                         {"black", "white"})

    def test_a_move_shows_to_both(self):
        black, white = self.server.match()
        mine = self.server.ok("act", black, place(12, 3))
        theirs = self.server.ok("view", white)
        self.assertEqual(mine["observation"], theirs["observation"])
        self.assertEqual(mine["observation"]["board"][3][12], 1)
        self.assertEqual(mine["observation"]["lastMove"], {"x": 12, "y": 3, "seat": "black"})
        self.assertEqual((mine["lastActionResult"], theirs["lastActionResult"]),
                         ({"ok": True}, None))
        self.assertEqual(points(theirs["legalActions"]),
                         [(x, y) for x in range(15) for y in range(15) if (x, y) != (12, 3)])

    def test_a_win(self):
        for ticket in self.server.match(BLACK_WINS):
            view = self.server.ok("wait", ticket)
            self.assertEqual((view["status"], view["yourTurn"], view["legalActions"],
                              view["observation"]["toMove"]), ("ended", False, [], None))
            self.assertEqual([view["ended"][key] for key in ("kind", "reason", "winnerSeat")],
                             ["winner", "five", "black"])
            self.assertEqual(standings(view), {"black": (1, 1), "white": (2, 0)})
            self.assertEqual(self.server.ok("leave", ticket), view)
            self.assertEqual(self.server.error("act", ticket, place(9, 9)), (400, "match_ended"))

    def test_white_wins_with_six(self):
        line = [(x, 5) for x in (0, 1, 2, 4, 5, 3)]
        moves = [move for i, stone in enumerate(line) for move in ((2 * i, 14), stone)]
        view = self.server.ok("view", self.server.match(moves)[0])
        self.assertEqual(standings(view), {"white": (1, 1), "black": (2, 0)})

    def test_a_full_board_is_a_draw(self):
        view = self.server.ok("view", self.server.match(drawn_game())[1])
        self.assertEqual([view["ended"][key] for key in ("kind", "reason", "winnerSeat")],
                         ["draw", "board_full", None])
        self.assertEqual(standings(view), {"black": (1, 0.5), "white": (1, 0.5)})

    def test_the_leaver_loses(self):
        for body in (None, "{}", {"reason": "tea \0 %s \u263a"}):
            black, white = self.server.match([(7, 7)])
            ended = self.server.ok("leave", black, body)["ended"]
            self.assertEqual([ended[key] for key in ("kind", "reason", "winnerSeat")],
                             ["winner", "leave", "white"])
            self.assertEqual(self.server.ok("leave", white)["ended"], ended)

    def test_events(self):
        black, white = self.server.match(BLACK_WINS[:5])
        events = self.server.ok("view", white)["events"]
        self.assertEqual(summary(events), [("other", "live_three", "black", 5)])
        self.assertEqual(points(events[0]["data"]["cells"]), [(3, 7), (4, 7), (5, 7)])
        self.assertEqual(points(events[0]["data"]["winPoints"]), [(2, 7), (6, 7)])
        script = [
            (white, (2, 7), [("other", "live_three", "black", 5)]),
            (black, (14, 14), [("self", "live_three", "black", 5)]),
            (white, (0, 1), []),  # black's latest ply made nothing, and the edge blocks this three
            (black, (6, 7), [("self", "dead_four", "black", 9)]),
            (white, (0, 3), [("self", "dead_four", "white", 10),
                             ("other", "dead_four", "black", 9)]),
            (black, (7, 7), [("self", "dead_four", "black", 9),
                             ("other", "dead_four", "white", 10)]),
        ]
        for ticket, move, expected in script:
            view = self.server.ok("act", ticket, place(*move))
            self.assertEqual(summary(view["events"]), expected, move)

    def test_the_threats_query(self):
        black, white = self.server.match(
            [(3, 7), (5, 1), (4, 7), (6, 1), (5, 7), (7, 1), (6, 7)])
        before = self.server.ok("view", white)
        both = self.server.ok("query", white, {"name": "threats", "args": {}})
        self.assertEqual([[threat["seat"] for threat in both[kind]]
                          for kind in ("liveThrees", "deadFours", "liveFours")],
                         [["white"], [], ["black"]])
        self.assertEqual(points(both["liveFours"][0]["winPoints"]), [(2, 7), (7, 7)])
        for seat, other in (("black", "liveThrees"), ("white", "liveFours")):
            body = {"name": "threats", "args": {"seat": seat}}
            self.assertEqual(self.server.ok("query", black, body), {**both, other: []})
        self.assertEqual(self.server.ok("view", white), before)

    def test_of_racing_acts_one_wins(self):
        pair = self.server.match()
        for ply in range(4):
            replies = [self.server.begin("act", pair[ply % 2], place(x, 3 * ply)) for x in range(8)]
            self.assertEqual(sorted(reply()[0] for reply in replies), [200] + [400] * 7)
        self.assertEqual(len(self.server.ok("view", pair[0])["legalActions"]), 221)


class Waiting(Api):
    def test_a_move_wakes_the_waits_of_its_match_alone(self):
        black, white = self.server.match()
        others = self.server.match()
        waits = [self.server.begin("wait", white, {"timeoutSeconds": 30}) for _ in range(3)]
        bystander = self.server.begin("wait", others[1], {"timeoutSeconds": 30})
        self.server.call("act", black, place(15, 0))
        self.assert_parked(bystander, *waits)
        self.server.ok("act", black, place(7, 7))
        self.assertEqual([wait()[1]["yourTurn"] for wait in waits], [True] * 3)
        self.assert_parked(bystander)
        self.server.ok("leave", others[0])
        self.assertEqual(bystander()[1]["ended"]["winnerSeat"], "white")

    def test_a_wait_runs_out_or_needs_no_waiting(self):
        black, white = self.server.match()
        self.assertFalse(self.server.ok("wait", white, {"timeoutSeconds": 1.0})["yourTurn"])
        self.assertTrue(self.server.ok("wait", black, {"timeoutSeconds": 30})["yourTurn"])

    def test_stopping_answers_every_wait(self):
        white = self.server.match()[1]
        waits = [self.server.begin("wait", white, {"timeoutSeconds": 30}) for _ in range(20)]
        self.assert_parked(*waits)
        self.server.stop()
        self.assertEqual({wait()[1]["status"] for wait in waits}, {"playing"})

    def test_a_wait_whose_client_has_gone_harms_nothing(self):
        black, white = self.server.match()
        wait = self.server.begin("wait", white)
        self.assert_parked(wait)
        wait.socket.close()
        self.server.ok("act", black, place(7, 7))
        self.assertTrue(self.server.ok("wait", white)["yourTurn"])


class Extensions(Api):
    def test_watch_follows_every_change(self):
        first, second = self.server.tickets()
        now = self.server.ok("watch", first)
        self.assertEqual((now["opponent"], now["moves"], now["number"]), ("unseen", [], 1))
        black = first if now["role"] == "black" else second
        for request, key, expected in (
                (("view", second), "opponent", "seen"), (("watch", second), "opponent", "watching"),
                (("act", black, place(1, 2)), "moves", [{"x": 1, "y": 2}]),
                (("leave", second), "status", "ended")):
            watch = self.server.begin("watch", first, {"since": now["revision"]})
            self.assert_parked(watch)
            self.server.ok(*request)
            now = watch()[1]
            self.assertEqual(now[key], expected)

    def test_a_rematch_needs_both(self):
        one, two = self.server.match(BLACK_WINS[:-1])
        yes, no = {"number": 1, "accept": True}, {"number": 1, "accept": False}
        self.assertEqual(self.server.error("rematch", one, yes), (400, "still_playing"))
        self.server.ok("act", one, place(*BLACK_WINS[-1]))
        view = self.server.ok("view", two)
        self.server.ok("rematch", one, yes)
        self.assertEqual(self.server.ok("view", two), view)
        self.assertEqual(self.server.ok("rematch", two, no)["rematch"],
                         {"self": False, "other": True})
        for answer in (yes, yes, no):
            now = self.server.ok("rematch", two, answer)
            self.assertEqual((now["number"], now["status"], now["moves"], now["rematch"]),
                             (2, "playing", [], {"self": None, "other": None}))
        view = self.server.ok("view", one)
        self.assertEqual((view["events"], view["lastActionResult"]), ([], None))

    def test_a_rematch_swaps_the_opener_and_keeps_the_score(self):
        pair = self.server.match(BLACK_WINS)
        for number in range(1, 7):
            for ticket in pair:
                now = self.server.ok("rematch", ticket, {"number": number, "accept": True})
            self.assertEqual((now["role"], now["earlier"]), (
                "black" if number % 2 else "white", {"self": 0, "other": number, "draws": 0}))
            self.server.ok("leave", pair[1])

    def test_a_draw_needs_an_offer_that_still_stands(self):
        black, white = self.server.match()
        yes, no = {"number": 1, "accept": True}, {"number": 1, "accept": False}
        script: Any = (("draw", black, yes, True), ("act", black, place(0, 0), True),
                       ("act", white, place(1, 1), False), ("draw", black, yes, True),
                       ("draw", white, no, False), ("draw", black, yes, True),
                       ("draw", black, no, False), ("draw", black, {**yes, "number": 2}, False),
                       ("draw", black, yes, True), ("draw", black, yes, True))
        for *request, offered in script:
            self.server.ok(*request)
            self.assertEqual(self.server.ok("watch", white)["draw"],
                             {"self": False, "other": offered}, request)
        now = self.server.ok("draw", white, yes)
        self.assertEqual((now["ended"]["reason"], standings(now), now["draw"]), (
            "agreement", {"black": (1, 0.5), "white": (1, 0.5)}, {"self": False, "other": False}))
        self.assertEqual(self.server.ok("draw", black, yes)["revision"], now["revision"])

    def test_a_name_is_text_and_a_preview_joins_nothing(self):
        host, guest = self.server.tickets()
        for name in ("五" * 32, "", '"]<b>%s\\'):
            self.server.ok("name", host, {"name": name})
            self.assertEqual(self.server.ok("preview", guest)["names"], {"self": "", "other": name})
        self.server.kill()
        self.server.start()
        now = self.server.ok("watch", host)
        self.assertEqual((now["names"]["self"], now["opponent"]), (name, "unseen"))

    def test_a_silent_watcher_counts_as_away_until_it_is_back(self):
        one, two = self.server.tickets()
        revision = self.server.ok("watch", two)["revision"]
        self.assertTrue(self.server.ok("watch", one)["opponentPresent"])
        self.server.begin("watch", two, {"since": revision + 1, "timeoutSeconds": 1})
        eventually(lambda: not self.server.ok("watch", one)["opponentPresent"], pause=0.2)
        self.server.ok("watch", two)
        self.assertTrue(self.server.ok("watch", one)["opponentPresent"])

    def test_any_use_of_a_ticket_but_a_preview_shows_its_holder(self):
        one, two = self.server.tickets()
        self.server.ok("preview", two)
        self.assertFalse(self.server.ok("watch", one)["opponentPresent"])
        self.server.ok("name", two, {"name": "Ann"})
        self.assertTrue(self.server.ok("watch", one)["opponentPresent"])

    def test_a_bot_that_hangs_up_is_away_before_one_that_is_thinking(self):
        def kept_open(ticket):
            pending = self.server.begin("view", ticket)
            pending.connection.getresponse().read()
            pending.connection.request("GET", "/v1/view",
                                       headers={"Authorization": "Bearer " + ticket})
            pending.connection.getresponse().read()
            return pending.connection

        def present(match):
            return self.server.ok("watch", match[0])["opponentPresent"]

        one_shot, thinking, moved_on, died_thinking, died_waiting = (
            self.server.match() for _ in range(5))
        self.server.ok("view", one_shot[1])
        kept_open(thinking[1])
        old = kept_open(moved_on[1])
        kept_open(moved_on[1])
        old.close()
        kept_open(died_thinking[1]).close()
        self.server.begin("wait", died_waiting[1], {"timeoutSeconds": 30}).connection.close()
        eventually(lambda: not present(died_thinking) and not present(died_waiting), pause=0.2)
        self.assertEqual([present(each) for each in (one_shot, thinking, moved_on)], [True] * 3)

    def test_an_invitation_in_a_browser_explains_itself(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.server.url + "/join") as page:
            self.assertIn(b"Play online", page.read())


class Errors(Api):
    def test_illegal_acts(self):
        black, white = self.server.match([(7, 7)])
        for ticket, body, code, legal in ((black, place(0, 0), "not_your_turn", 0),
                                          (white, place(7, 7), "occupied", 224),
                                          (white, place(7, 15), "invalid_body", 224)):
            status, reply = self.server.call("act", ticket, body)
            self.assertEqual((status, reply["error"]["code"], len(reply["legalActions"])),
                             (400, code, legal))
            self.assertEqual(self.server.ok("view", ticket)["lastActionResult"]["error"]["code"],
                             code)
        self.assertEqual(self.server.ok("act", white, place(0, 0))["lastActionResult"],
                         {"ok": True})

    def test_bad_bodies(self):
        black = self.server.match()[0]
        anywhere = ["[]", "null", "7", "{", "{} {}", b"\xff", b"\0", {"extra": 1},
                    {"\u263a" * 30: 1}]
        bad: dict[str, list[Any]] = {
            "act": [None, {}, {"x": 7, "y": 7}, {**place(7, 7), "seat": 1},
                    {**place(7, 7), "type": "Place"}, {**place(7, 7), "type": "place\0"},
                    '{"type":"place","x":1,"x":2,"y":1}', '{"type":"place","x":1e999,"y":1}',
                    *(place(x, 7) for x in ("7", 7.5, True, None, -1, 15, 2**32 + 7, 10**30, [7]))],
            "wait": [{"since": 1}, *({"timeoutSeconds": t} for t in (0, 31, 1.5, "8", None, True))],
            "query": [None, {"name": "hint"}, {"name": 1},
                      *({"name": "threats", "args": args} for args in (
                          [1], None, {"seat": 1}, {"seat": "Black"}, {"seat": None}, {"x": 1}))],
            "leave": [{"reason": 1}, {"reason": None}],
            "watch": [{"since": -1}, {"since": "1"}, {"timeoutSeconds": 31}],
            "rematch": [None, {"number": 1}, {"number": 0, "accept": True}],
            "draw": [None, {"number": 1, "accept": 1}],
            "name": [None, *({"name": name} for name in (1, "a\nb", "a\0", "\x1b[1m", "五" * 33))],
            "matches": [{"awaitPlayers": 1}, {"opponent": 1},
                        {"opponent": None}, {"opponent": "sharp\0"}],
        }
        for route, bodies in bad.items():
            for body in anywhere + bodies:
                self.assertEqual(self.server.error(route, black, body), (400, "invalid_body"),
                                 (route, body))
        self.assertEqual(len(self.server.ok("view", black)["legalActions"]), 225)

    def test_bodies_as_people_send_them(self):
        pair = self.server.match()
        bodies = ['{"y": 0.0, "x": 7e0, "type": "place"}',
                  b'\xef\xbb\xbf{"type":"place",\r\n"x":1,"y":1}\r\n',
                  iter([b'{"type":"pla', b'ce","x":2,"y":2}'])]
        for ply, body in enumerate(bodies):
            self.server.ok("act", body=body, headers={
                "authorization": f"bearer  {pair[ply % 2]} ",
                "Content-Type": "application/x-www-form-urlencoded"})

    def test_tickets(self):
        ticket = self.server.match()[0]
        for route in TICKETED:
            self.assertEqual(self.server.error(route), (401, "no_ticket"))
            self.assertEqual(self.server.headers["WWW-Authenticate"], "Bearer")
            self.assertEqual(self.server.error(route, ticket[:-1]), (401, "unknown_ticket"))
        for header in ("Bearer", "Bearer ", ticket, "Basic " + ticket):
            self.assertEqual(self.server.error("view", headers={"Authorization": header}),
                             (401, "no_ticket"))

    def test_routes_and_methods(self):
        for route in ("", "views", "view/", "%25s%25n", "../v2/view"):
            self.assertEqual(self.server.error(route), (404, "not_found"))
        for route in (*TICKETED, "matches", "game"):
            reads = route in READS
            for method in ("POST" if reads else "GET", "PUT", "DELETE", "OPTIONS"):
                self.assertEqual(self.server.error(route, method=method),
                                 (405, "method_not_allowed"))
                self.assertEqual(self.server.headers["Allow"], "GET, HEAD" if reads else "POST")


if __name__ == "__main__":
    unittest.main()
