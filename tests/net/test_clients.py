"""fiveline-cli bot, on our server and on a stranger's, and the examples of the API's page."""

import http.server
import json
import re
import ssl
import subprocess
import sys
import threading
import unittest
from typing import Any

from harness import CLI, HERE, Case, Server, eventually, place

TICKET = "eyJ0.some-other_shape="


class Stranger(http.server.BaseHTTPRequestHandler):
    """Keeps the API's promises and no more: only the view is a view, and a wait does not wait.

    `troubles` says what goes wrong with each act in turn. The bot is white, and wins by moving
    four times."""

    server: Any  # holds the match

    def log_message(self, *_):
        pass

    def reply(self, status, body):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def free(self):
        return [place(x, y) for y in range(15) for x in range(15) if not self.server.board[y][x]]

    def do_GET(self):
        match = self.server
        match.calls.append(self.path)
        if self.headers["Authorization"] != "Bearer " + TICKET:
            return self.reply(403, b"<h1>Go away</h1>")
        over = match.moves == 4
        view = {"status": "ended" if over else "playing", "role": "white", "seat": "1",
                "yourTurn": match.bot_to_move and not over, "events": [],
                "legalActions": self.free(), "observation": {"board": match.board}}
        if over:
            view["ended"] = {"winnerSeat": "white"}
        self.reply(200, match.view or view)

    def do_POST(self):
        match = self.server
        match.calls.append(self.path)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/hall/v1/wait":
            stone = self.free()[2 * match.moves]
            match.board[stone["y"]][stone["x"]] = 1
            match.bot_to_move = True
            return self.reply(200, b"")
        if not match.bot_to_move or body not in self.free():
            match.illegal += 1
            return self.reply(400, {"legalActions": []})
        trouble = match.troubles.pop(0) if match.troubles else None
        if trouble in (None, "lose the reply"):
            match.board[body["y"]][body["x"]] = 2
            match.bot_to_move = False
            match.moves += 1
        if not isinstance(trouble, str):
            self.reply(trouble or 200, {"ok": not trouble})


class Bot(Case):
    def bot(self, url, ticket, *flags, ai="sharp", env=None):
        return self.spawn(CLI, "bot", url, "--ai", ai, "--time", "50", *flags,
                          env={"FIVELINE_TICKET": ticket, **(env or {})})

    def stranger(self, troubles=(), view=None, tls=None):
        match: Any = http.server.HTTPServer(("127.0.0.1", 0), Stranger)
        if tls:
            match.socket = tls.wrap_socket(match.socket, server_side=True)
        match.board = [[0] * 15 for _ in range(15)]
        match.bot_to_move, match.moves, match.illegal = False, 0, 0
        match.calls, match.troubles, match.view = [], list(troubles), view
        match.url = f"http{'s' if tls else ''}://127.0.0.1:{match.server_port}/hall"
        threading.Thread(target=match.serve_forever, args=(0.01,)).start()
        self.addCleanup(match.server_close)
        self.addCleanup(match.shutdown)
        return match

    def assert_fails(self, process, words, status=1):
        code, out, err = self.outcome(process)
        self.assertEqual((code, out), (status, ""), err)
        self.assertIn(words, err)
        self.assertNotIn(TICKET, err)

    def test_two_bots_play_through_a_killed_server(self):
        server = Server(self)
        black, white = server.match()
        first = self.bot(server.url + "/", black + "\r\n")
        eventually(lambda: server.ok("view", white)["yourTurn"])
        server.kill()
        self.assertIn("trying again", first.stderr.readline())
        server.start()
        second = self.bot(f" {server.url}/join#v1.freestyle.{white}\n", "", ai="rookie")
        results = [self.outcome(bot)[:2] for bot in (first, second)]
        ended = server.ok("view", black)["ended"]
        for color, result in zip(("black", "white"), results):
            word = {color: "won", None: "drew"}.get(ended["winnerSeat"], "lost")
            self.assertEqual(result, (0, f"{word} as {color} ({ended['reason']})\n"))

    def test_it_gives_its_name_and_stays_for_as_many_rematches_as_asked(self):
        server = Server(self)
        ours, theirs = server.match()
        bot = self.bot(server.url, theirs, "--name", "Zoë %s", "--rematches", "2")
        for number in (1, 2, 3):
            eventually(lambda: server.ok("watch", ours)["number"] == number)
            server.ok("leave", ours)
            color = "black" if number == 2 else "white"
            self.assertEqual(bot.stdout.readline(), f"won as {color} (leave)\n")
            server.ok("rematch", ours, {"number": number, "accept": True})
        self.assertEqual(self.outcome(bot), (0, "", ""))
        last = server.ok("watch", ours)
        self.assertEqual((last["number"], last["names"]["other"], last["rematch"]["other"]),
                         (3, "Zoë %s", False))

    def test_it_does_not_wait_for_a_rematch_that_cannot_come(self):
        server = Server(self)
        plain, declining = server.match(), server.match()
        server.ok("rematch", declining[0], {"number": 1, "accept": False})
        for ours, theirs in (plain, declining):
            server.ok("leave", ours)
            self.assertEqual(self.outcome(self.bot(server.url, theirs, "--rematches", "9")),
                             (0, "won as white (leave)\n", ""))
        self.assert_fails(self.bot(server.url, plain[1], "--name", "x" * 33), "32 characters", 2)

    def test_it_reads_the_view_before_it_repeats_an_act(self):
        match = self.stranger(["lose the reply", "lose the request", 503, 429, 400])
        self.assertEqual(self.outcome(self.bot(match.url, TICKET))[:2], (0, "won as white\n"))
        self.assertEqual((match.illegal, match.calls.count("/hall/v1/act")), (0, 8))
        self.assertEqual(set(match.calls[::2]), {"/hall/v1/view"})

    def test_https_checks_the_certificate(self):
        pem = str(self.home / "server.pem")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem],
                       check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(pem)
        match = self.stranger(tls=tls)
        self.assert_fails(self.bot(match.url, TICKET), "certificate")
        self.assertEqual(match.calls, [])
        self.assertEqual(self.outcome(self.bot(match.url, TICKET, env={"CURL_CA_BUNDLE": pem}))[:2],
                         (0, "won as white\n"))

    def test_a_server_that_makes_no_sense_gets_a_message(self):
        playing: Any = {"status": "playing", "yourTurn": True, "role": "black"}
        for view, words in ((b"<html>", "not the view"), (b" " * 2000000, "larger than"),
                            ({**playing, "observation": {"board": [[3] * 15] * 15}}, "15x15")):
            self.assert_fails(self.bot(self.stranger(view=view).url, TICKET), words)
        self.assert_fails(self.bot(self.stranger([400] * 9).url, TICKET), "does not take the move")
        self.assert_fails(self.bot(self.stranger().url, "wrong"), "answered 403")

    def test_mistakes(self):
        server = Server(self)
        black = server.match()[0]
        self.assert_fails(self.bot(server.url, ""), "FIVELINE_TICKET", 2)
        self.assert_fails(self.spawn(CLI, "bot", server.url), "--ai", 2)
        self.assert_fails(self.bot(server.url, TICKET), "ticket is unknown")
        self.assert_fails(self.bot(server.url, "a\r\nX: b"), "one word")
        self.assert_fails(self.bot("ftp://127.0.0.1", black), "http://")
        self.assert_fails(self.bot(server.url, black, ai="nobody"), "nobody")
        crasher = self.install_engine("crasher", "os._exit(3)")
        self.assert_fails(self.bot(server.url, black, ai=f"pbrain:{crasher}"), "Crasher exited")
        self.assertEqual(server.ok("view", black)["status"], "playing")
        server.stop()
        self.assert_fails(self.bot(server.url, black, "--retry", "0"), "gave up")


class Examples(Case):
    def example(self, language, server):
        page = (HERE / "../../docs/match-api.md").read_text()
        text = re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)[0]
        self.assertIn("http://127.0.0.1:7015", text)
        return text.replace("http://127.0.0.1:7015", server.url)

    def test_the_curl_example_plays_a_match(self):
        script = self.example("sh", Server(self, "--time", "50"))
        code, out, err = self.outcome(self.spawn("sh", "-ec", script))
        self.assertEqual((code, json.loads(out)["reason"]), (0, "five"), err)

    def test_the_python_bot_plays_a_match(self):
        script = self.example("python", Server(self, "--time", "50"))
        code, out, err = self.outcome(self.spawn(sys.executable, "-I", "-c", script))
        self.assertEqual(code, 0, err)
        self.assertRegex(out, "five|board_full")


if __name__ == "__main__":
    unittest.main()
