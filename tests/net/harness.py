"""A real server in a private home, and a client that checks every reply against the schemas."""

import contextlib
import http.client
import json
import os
import pathlib
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from typing import Any

import jsonschema  # type: ignore

HERE = pathlib.Path(__file__).resolve().parent
CLI = os.environ["FIVELINE_CLI"]
SCHEMAS = json.loads((HERE / "schemas.json").read_text())
REPLY_SCHEMA = {"view": "view", "act": "view", "wait": "view", "leave": "view", "query": "threats",
                "watch": "progress", "rematch": "progress", "draw": "progress", "name": "progress",
                "preview": "progress", "matches": "created", "game": "game"}
READS = ("view", "game", "preview")
PATIENCE = 60


def inlined(schema):
    """Without references, which make validation slow."""
    if isinstance(schema, list):
        return [inlined(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return inlined(SCHEMAS["$defs"][schema["$ref"].split("/")[-1]])
    return {key: inlined(value) for key, value in schema.items()}


VALIDATORS = {name: jsonschema.Draft202012Validator(inlined(schema))
              for name, schema in SCHEMAS["$defs"].items()}
FIELDS = {name: jsonschema.Draft202012Validator(inlined(schema))
          for name, schema in SCHEMAS["$defs"]["view"]["properties"].items()}
VALID = set()


def check_once(name, validator, value):
    key = (name, json.dumps(value))
    if key not in VALID:
        validator.validate(value)
        VALID.add(key)


def check_view(view):
    """Field by field and action by action, as most of them have been seen before."""
    assert sorted(view) == sorted(FIELDS), sorted(view)
    for name, value in view.items():
        for part in [[act] for act in value] if name == "legalActions" and value else [value]:
            check_once(name, FIELDS[name], part)


def checked(route, response):
    assert response.getheader("Content-Type") == "application/json"
    body = json.loads(response.read())
    name = REPLY_SCHEMA[route] if response.status < 300 else "failure"
    if route == "act" and response.status == 400:
        name = "refusedAct"
    if name == "view":
        check_view(body)
    else:
        check_once(name, VALIDATORS[name], body)
    return response.status, body


def eventually(condition, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return value


def place(x, y):
    return {"type": "place", "x": x, "y": y}


def points(listed):
    return sorted((point["x"], point["y"]) for point in listed)


def drawn_game():
    """Fills the board with no more than two alike in a row or a diagonal."""
    cells = [(x, y) for y in range(15) for x in range(15)]
    black = [(x, y) for x, y in cells if (x + 2 * y) % 4 < 2]
    white = [cell for cell in cells if cell not in black]
    return [cell for pair in zip(black, white) for cell in pair] + black[len(white):]


BLACK_WINS = [(3, 7), (0, 0), (4, 7), (0, 2), (5, 7), (0, 4), (6, 7), (0, 6), (7, 7)]


class Pending:
    """A request that has been sent. Call it for the reply."""

    def __init__(self, server, route, connection):
        self.server, self.route, self.connection = server, route, connection
        self.socket = connection.sock

    def __call__(self):
        with contextlib.closing(self.connection):
            response = self.connection.getresponse()
            self.server.headers = response.headers
            return self.server.checked(self.route, response)


class Server:
    headers: Any  # of the last reply

    def __init__(self, case, *flags, env=None, **popen):
        self.case, self.flags, self.popen = case, flags, popen
        self.env = {**case.env, **(env or {})}
        self.port = 0
        case.addCleanup(self.finish)
        self.start()

    def checked(self, route, response):
        return checked(route, response)

    def start(self):
        self.process: Any = subprocess.Popen(
            [CLI, "serve", "--port", str(self.port), *self.flags], env=self.env, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **self.popen)
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        self.port = int(self.address.rsplit(":", 1)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Returns all else that it printed. A sanitizer's report shows in the exit status."""
        self.process.terminate()
        output = "".join(self.process.communicate(timeout=PATIENCE))
        self.case.assertEqual(self.process.returncode, 0, output)
        return output

    def finish(self):
        if not self.process.stdout.closed:
            self.stop()

    def connect(self):
        raw = socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)
        self.case.addCleanup(raw.close)
        return raw

    def begin(self, route, ticket=None, body=None, method=None, headers=None, source="127.0.0.1"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE,
                                                source_address=(source, 0))
        self.case.addCleanup(connection.close)
        headers = {**({"Authorization": "Bearer " + ticket} if ticket else {}), **(headers or {})}
        method = method or ("GET" if route.split("?")[0] in READS else "POST")
        connection.request(method, "/v1/" + route,
                           json.dumps(body) if isinstance(body, dict) else body, headers)
        return Pending(self, route, connection)

    def call(self, *request, **options):
        return self.begin(*request, **options)()

    def ok(self, *request, **options):
        status, body = self.call(*request, **options)
        self.case.assertIn(status, (200, 201), body)
        return body

    def error(self, *request, **options):
        status, body = self.call(*request, **options)
        self.case.assertIn("error", body)
        return status, body["error"]["code"]

    def tickets(self, **body):
        return [entry["ticket"] for entry in self.ok("matches", body=body)["tickets"]]

    def match(self, moves=(), **terms):
        """Black's ticket and white's, after the moves."""
        pair = self.tickets(**terms)
        if self.ok("view", pair[0])["role"] == "white":
            pair.reverse()
        for ply, move in enumerate(moves):
            self.ok("act", pair[ply % 2], place(*move))
        return pair


class Case(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = pathlib.Path(home.name)
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith("FIVELINE_") and not name.lower().endswith("_proxy")}
        self.env["HOME"] = home.name
        for kind in ("CONFIG", "STATE", "DATA"):
            self.env[f"XDG_{kind}_HOME"] = str(self.home / kind.lower())
        self.database = self.home / "state/fiveline/matches.db"

    def spawn(self, *command, env=None):
        process = subprocess.Popen(command, env={**self.env, **(env or {})}, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def outcome(self, process):
        out, err = process.communicate(timeout=PATIENCE)
        return process.returncode, out, err

    def cli(self, *arguments, env=None):
        return self.outcome(self.spawn(CLI, *arguments, env=env))

    def install_engine(self, name, on_turn):
        """A Gomocup program that runs a line of Python when it is asked for a move."""
        program = self.home / f"pbrain-{name}"
        program.write_text(f"""#!{sys.executable}
import os, sys, time
for line in sys.stdin:
    word = (line.split() or [""])[0]
    if word in ("START", "RESTART"):
        print("OK", flush=True)
    elif word == "ABOUT":
        print('name="{name}"', flush=True)
    elif word in ("BEGIN", "TURN", "DONE"):
        {on_turn}
""")
        program.chmod(0o755)
        settings = self.home / "config/fiveline/fiveline.cfg"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f'gomocup = {{ {name} = "{program}"; }};\n')
        return program
