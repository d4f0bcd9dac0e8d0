"""Matches under other rules, sizes, openings and clocks."""

import json
import random
import time
import unittest
import urllib.parse
from typing import Any

import jsonschema  # type: ignore

from harness import BLACK_WINS, CLI, FIELDS, Case, Server, eventually, place, points

OPENINGS: list[dict[str, Any]] = [
    {"opening": "pro", "rule": "caro", "size": 22}, {"opening": "swap", "size": 9},
    {"opening": "swap2", "rule": "standard", "clock": "5+3"},
    *({"opening": name, "rule": "renju"} for name in ("rif", "soosyrv8", "taraguchi10"))]
FAR_APART = [(0, 0), (2, 0), (4, 0), (6, 0), (8, 0), (10, 0)]


def with_replies(black):
    """White answers along the top edge."""
    return [move for pair in zip(black, FAR_APART) for move in pair]


def types(view):
    return {act["type"] for act in view["legalActions"]}


def outcome(view):
    return view["ended"] and (view["ended"]["reason"], view["ended"]["winnerSeat"])


class AnyTerms(Server):
    """schemas.json describes the default terms, so these replies are checked by the tests."""

    def checked(self, route, response):
        return response.status, json.loads(response.read())


class Terms(Case):
    def setUp(self):
        super().setUp()
        self.server = AnyTerms(self, "--time", "20")

    def schemas(self, terms):
        game = self.server.ok("game?" + urllib.parse.urlencode(terms))
        for name in ("actSchema", "observationSchema"):
            jsonschema.Draft202012Validator.check_schema(game[name])
        return game


class Creating(Terms):
    def test_the_default_terms_may_be_spelt_out(self):
        terms = {"rule": "Freestyle", "size": 15.0, "opening": "free", "clock": "none"}
        self.assertEqual(sorted(self.server.ok("view", self.server.tickets(**terms)[0])),
                         sorted(FIELDS))
        self.assertEqual(self.schemas({**terms, "size": 15, "other": 1}), self.server.ok("game"))

    def test_bad_terms_get_their_cause(self):
        cases: Any = (
            ({"rule": "go"}, "caro-exact"), ({"rule": 1}, "string"),
            ({"rule": "renju\0"}, "string"),
            ({"opening": "long pro"}, "swap2"), ({"opening": None}, "string"),
            *(({"size": size}, "9 to 22") for size in (8, 23, 9.5, "9", True, None, 1e300)),
            *(({"clock": clock}, "5+3") for clock in ("", "0+1", "601+0", "5+3+1", "%s%n", 5)),
            ({"opening": "rif"}, "renju"), ({"opening": "rif", "rule": "renju", "size": 19}, "15"))
        for terms, words in cases:
            status, reply = self.server.call("matches", body=terms)
            self.assertEqual((status, reply["error"]["code"]), (400, "invalid_terms"), terms)
            self.assertIn(words, reply["error"]["message"])
        for query in ("rule=go", "rule=%ff", "size=", "size=9x", "size=99999999999", "opening=rif"):
            self.assertEqual(self.server.error("game?" + query), (400, "invalid_terms"), query)

    def test_each_terms_have_their_version_and_their_acts(self):
        opening = ["place", "swap", "keep"]
        renju = ["place", "pass", "swap", "keep"]
        expected = [["place"], opening, opening + ["add_two"], renju + ["offer", "pick"],
                    renju + ["declare", "offer", "pick"], renju + ["declare", "offer", "pick"]]
        for terms, acts in zip(OPENINGS, expected):
            schema = self.schemas(terms)["actSchema"]
            self.assertEqual([one["properties"]["type"]["const"]
                              for one in schema.get("oneOf", [schema])], acts)
        self.assertEqual(self.server.ok("game?clock=5+3&rule=renju&opening=rif")["rulesVersion"],
                         "gomoku-renju-15-rif-5+3-0.3")


class Rules(Terms):
    def test_a_six_wins_or_not_by_the_rule(self):
        six = with_replies([(3, 7), (4, 7), (5, 7), (7, 7), (8, 7), (6, 7)])[:-1]
        for rule, wins in (("freestyle", True), ("standard", False), ("caro", True),
                           ("caro-exact", False)):
            view = self.server.ok("view", self.server.match(six, rule=rule, size=20)[0])
            self.assertEqual(outcome(view), ("five", "black") if wins else None, rule)

    def test_the_whole_board_and_no_more(self):
        for size in (9, 22):
            black, white = self.server.match(size=size)
            self.assertEqual(self.server.error("act", black, place(size, 0)), (400, "invalid_body"))
            self.server.ok("act", black, place(size - 1, size - 1))
            self.assertEqual(points(self.server.ok("view", white)["legalActions"]),
                             [(x, y) for x in range(size) for y in range(size)][:-1])

    def test_fouls_are_left_out_and_refused(self):
        for stones in ([(5, 7), (6, 7), (7, 5), (7, 6)], [(4, 7), (5, 7), (6, 7), (8, 7), (9, 7)],
                       [(4, 7), (5, 7), (6, 7), (7, 4), (7, 5), (7, 6)]):
            black, white = self.server.match(with_replies(stones), rule="renju")
            status, reply = self.server.call("act", black, place(7, 7))
            self.assertEqual((status, reply["error"]["code"]), (400, "foul"))
            self.assertNotIn(place(7, 7), reply["legalActions"])
            self.assertIn(place(14, 14), reply["legalActions"])
            self.server.ok("act", black, {"type": "pass"})
            self.assertIn(place(7, 7), self.server.ok("view", white)["legalActions"])

    def test_two_passes_draw(self):
        black, white = self.server.match([(7, 7)], rule="renju")
        self.assertIsNone(self.server.ok("act", white, {"type": "pass"})["observation"]["lastMove"])
        self.assertEqual(outcome(self.server.ok("act", black, {"type": "pass"})), ("passes", None))
        self.assertEqual(self.server.ok("watch", black)["moves"], [{"x": 7, "y": 7}, None, None])
        black = self.server.match(rule="standard")[0]
        self.assertEqual(self.server.error("act", black, {"type": "pass"}), (400, "invalid_body"))


class Openings(Terms):
    def test_a_swap_changes_the_roles_and_not_the_tickets(self):
        opener, other = self.server.match(opening="swap2")
        for x in range(3):
            view = self.server.ok("act", opener, place(x, 7))
        self.assertEqual(view["observation"]["board"][7][:3], [1, 2, 1])
        view = self.server.ok("wait", other)
        self.assertEqual((types(view), view["step"]["kind"]),
                         ({"swap", "keep", "add_two"}, "choose"))
        self.assertEqual(self.server.error("act", other, place(9, 9)), (400, "wrong_step"))
        after = self.server.ok("act", other, {"type": "swap"})
        self.assertEqual((after["role"], after["seat"], after["yourTurn"]),
                         ("black", view["seat"], False))
        self.assertEqual(outcome(self.server.ok("leave", opener)), ("leave", "black"))

    def test_each_refusal_has_its_code(self):
        black, white = self.server.match(rule="renju", opening="soosyrv8")
        script: Any = (
            (black, place(0, 0), "outside_area"), (black, {"type": "pass"}, "wrong_step"),
            (black, place(7, 7), None), (black, place(7, 6), None), (black, place(7, 5), None),
            (white, {"type": "keep", "x": 1}, "invalid_body"), (white, {"type": "keep"}, None),
            (white, place(7, 8), None), (white, {"type": "declare", "count": 9}, "bad_count"),
            (white, {"type": "declare"}, "invalid_body"),
            (white, {"type": "declare", "count": 2}, None), (black, {"type": "keep"}, None),
            (black, {"type": "offer", "x": 6, "y": 6}, None),
            (black, {"type": "offer", "x": 8, "y": 6}, "alike_offer"),
            (black, {"type": "offer", "x": 8, "y": 8}, None),
            (white, {"type": "pick", "x": 8, "y": 6}, "not_offered"),
            (white, {"type": "pick", "x": 8, "y": 8}, None), (white, place(0, 0), None))
        for ticket, act, code in script:
            self.assertEqual(self.server.call("act", ticket, act)[1].get("error", {}).get("code"),
                             code, act)
        self.assertEqual(self.server.ok("view", black)["history"],
                         [act for _, act, code in script if not code])

    def test_seeded_walks_follow_the_schemas_and_survive_a_kill(self):
        rng = random.Random(12)
        for terms in OPENINGS:
            game = self.schemas(terms)
            acts = jsonschema.Draft202012Validator(game["actSchema"])
            pairs = [self.server.tickets(**terms) for _ in range(3)]
            for _ in range(20):
                for pair in pairs:
                    views = [self.server.ok("view", ticket) for ticket in pair]
                    [(ticket, view)] = [side for side in zip(pair, views) if side[1]["yourTurn"]]
                    self.assertEqual((view["step"]["seat"], view["rulesVersion"]),
                                     (view["role"], game["rulesVersion"]))
                    act = rng.choice([act for act in view["legalActions"] if act["type"] != "pass"])
                    acts.validate(act)
                    self.assertEqual(self.server.ok("act", ticket, act)["history"],
                                     view["history"] + [act])
            jsonschema.validate(view["observation"], game["observationSchema"])
            self.assertFalse(view["step"]["inOpening"])

            def seen():
                return [{**self.server.ok("view", pair[0]), "timeLeftMs": 0} for pair in pairs]

            before = seen()
            self.server.kill()
            self.server.start()
            self.assertEqual(seen(), before)


class Clocks(Terms):
    def test_only_the_side_to_act_is_charged_and_a_move_adds(self):
        black, white = self.server.match(clock="10+30")
        time.sleep(0.1)
        left = self.server.ok("act", black, place(7, 7))["timeLeftMs"]
        self.assertTrue(600000 < left["black"] <= 629900, left)
        self.assertEqual(left["white"], 600000)
        time.sleep(0.1)
        later = self.server.ok("view", white)["timeLeftMs"]
        self.assertEqual(later["black"], left["black"])
        self.assertLessEqual(later["white"], 599900)

    def test_a_match_may_await_its_players(self):
        host, guest = self.server.tickets(clock="0.02+0", awaitPlayers=True)
        self.server.ok("watch", host)
        time.sleep(1.5)
        before = self.server.ok("preview", guest)
        self.assertEqual((before["clockRunning"], before["timeLeftMs"]),
                         (False, {"black": 1200, "white": 1200}))
        joined = self.server.ok("watch", guest)
        self.assertEqual((joined["clockRunning"], joined["timeLeftMs"]["black"]), (True, 1200))
        eventually(lambda: outcome(self.server.ok("view", host)) == ("time", "white"))

    def test_out_of_time_loses_and_wakes_the_wait(self):
        server = AnyTerms(self, "--max-matches", "1", "--db", str(self.home / "one.db"))
        black, white = server.match(clock="0.02+0")
        view = server.ok("wait", white, {"timeoutSeconds": 30})
        self.assertEqual((outcome(view), view["timeLeftMs"]),
                         (("time", "white"), {"black": 0, "white": 1200}))
        self.assertEqual(server.error("act", black, place(7, 7)), (400, "match_ended"))
        server.tickets(clock="0.005+0")
        eventually(lambda: server.call("matches")[0] == 201)  # with nobody asking after it

    def test_nobody_is_charged_while_the_server_is_down(self):
        black = self.server.match(BLACK_WINS[:2], clock="10+0")[0]
        for halt, forgiven_ms in ((self.server.stop, 0), (self.server.kill, 2500)):
            time.sleep(2.6 if forgiven_ms else 0.2)
            began = time.monotonic()
            before = self.server.ok("view", black)["timeLeftMs"]
            halt()
            stopped = time.monotonic()
            time.sleep(1.5)
            restarted = time.monotonic()
            self.server.start()
            after = self.server.ok("view", black)["timeLeftMs"]
            running_ms = (time.monotonic() - restarted + stopped - began) * 1000
            self.assertEqual(after["white"], before["white"])
            self.assertLessEqual(before["black"] - after["black"], running_ms + 2)
            self.assertLessEqual(after["black"] - before["black"], forgiven_ms)

    def test_an_ai_that_thinks_too_long_loses_on_time(self):
        self.install_engine("slow", "time.sleep(1.3); print('3,4', flush=True)")
        server = AnyTerms(self, "--db", str(self.home / "one.db"))
        ticket, = server.tickets(opponent="slow", clock="0.02+0")
        server.call("act", ticket, place(0, 0))
        view = server.ok("wait", ticket, {"timeoutSeconds": 30})
        self.assertEqual(outcome(view), ("time", view["role"]))


class Computers(Terms):
    def test_the_bot_and_the_servers_ai_play_every_opening(self):
        for terms in [*OPENINGS, {"rule": "renju"}, {"rule": "caro-exact", "clock": "1+0"}]:
            pair = self.server.tickets(**terms)
            alone, = self.server.tickets(opponent="sharp", **terms)
            bots = [self.spawn(CLI, "bot", f"{self.server.url}/join#v1.renju.{ticket}", "--ai", ai,
                               "--time", "20")
                    for ticket, ai in zip((*pair, alone), ("rookie", "sharp", "rookie"))]
            # One that fails would leave another waiting for ever.
            eventually(lambda: any(bot.poll() for bot in bots)
                       or all(bot.poll() == 0 for bot in bots))
            for bot, ticket in sorted(zip(bots, (*pair, alone)), key=lambda one: not one[0].poll()):
                code, out, err = self.outcome(bot)
                self.assertEqual(code, 0, (terms, err))
                view = self.server.ok("view", ticket)
                reason, winner = outcome(view)
                self.assertIn(reason, ("five", "board_full", "passes"), (terms, err))
                word = {view["role"]: "won", None: "drew"}.get(winner, "lost")
                self.assertEqual(out, f"{word} as {view['role']} ({reason})\n")


if __name__ == "__main__":
    unittest.main()
