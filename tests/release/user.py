"""A user of version 1: a scratch home that holds copies of the frozen files."""
import contextlib
import http.client
import json
import os
import pathlib
import shutil
import sqlite3
import subprocess
import tempfile
import time

FROZEN = pathlib.Path(__file__).resolve().parent / "v1"
PREFIX = pathlib.Path(os.environ["FIVELINE_PREFIX"]).resolve()
PATIENCE = 120


def until(condition):
    """The limit only stops a test that would hang."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


class User(contextlib.ExitStack):
    def __init__(self, match="playing"):
        super().__init__()
        self.home = pathlib.Path(self.enter_context(tempfile.TemporaryDirectory()))
        # Xlib and D-Bus keep memory to the end, and other tests look for leaks.
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "TZ": "UTC",
                    "SDL_AUDIODRIVER": "dummy", "ASAN_OPTIONS": "detect_leaks=0"}
        self.settings = self.home / ".config/fiveline/fiveline.cfg"
        self.state = self.home / ".local/state/fiveline"
        self.data = self.home / ".local/share/fiveline"
        for folder in (self.settings.parent, self.state, self.data / "plugins"):
            folder.mkdir(parents=True)
        for name in ("fiveline.cfg", "pbrain-cheat"):
            shutil.copy(FROZEN / name, self.settings.parent)
        for name in ("games", "themes", "converted"):
            shutil.copytree(FROZEN / name, self.data / name)
        if match:
            shutil.copy(FROZEN / f"matches/{match}.cfg", self.state / "match.cfg")
        fonts = (path for root in (PREFIX / "share", pathlib.Path("/usr/share/fonts"))
                 for path in sorted(root.rglob("Inter*.[ot]tf")))
        shutil.copy(next(fonts), self.data / "themes/full/font.ttf")

    def run(self, program, *arguments):
        return subprocess.run([PREFIX / "bin" / program, *map(str, arguments)], env=self.env,
                              cwd=self.data, capture_output=True, text=True, timeout=PATIENCE,
                              stdin=subprocess.DEVNULL)

    def cli(self, *arguments):
        return self.run("fiveline-cli", *arguments)

    def start(self, *command):
        process = subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL)
        self.callback(process.communicate)
        self.callback(process.terminate)
        return process

    def restore_database(self):
        """Dated now, since matches expire."""
        shutil.copy(FROZEN / "matches.db", self.state)
        with contextlib.closing(sqlite3.connect(self.state / "matches.db")) as database, database:
            database.execute("UPDATE matches SET created_ms = :now, changed_ms = :now",
                             {"now": int(time.time() * 1000)})

    def serve(self):
        self.server = self.start(PREFIX / "bin/fiveline-cli", "serve", "--port", "0")
        self.port = int(self.server.stdout.readline().rsplit(":", 1)[1])

    def stop_serving(self):
        self.server.terminate()
        assert self.server.wait(PATIENCE) == 0

    def request(self, route, ticket=None, body=None):
        """`route` is such as "GET /v1/view"."""
        method, path = route.split()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, path, None if body is None else json.dumps(body),
                               {"Authorization": "Bearer " + ticket} if ticket else {})
            response = connection.getresponse()
            kind, text = response.headers["Content-Type"], response.read().decode()
        return {"httpStatus": response.status, "contentType": kind,
                "body": json.loads(text) if kind == "application/json" else {"text": text}}
