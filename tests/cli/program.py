"""Runs fiveline-cli in an empty home folder."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["FIVELINE_CLI"]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        names = ["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "APPDATA"]
        self.environment = {**os.environ, **dict.fromkeys(names, folder.name)}

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([CLI, *map(str, arguments)], env=self.environment, cwd=self.home,
                                encoding="utf-8", **options)

    def cli(self, *arguments, status=0, **options):
        """Returns the standard output and the standard error."""
        process = self.start(*arguments, **options)
        output, errors = process.communicate()
        self.assertEqual(process.returncode, status, errors)
        return output, errors

    def json(self, *arguments):
        return json.loads(self.cli(*arguments, "--json")[0])

    def assert_refused(self, arguments, status, message):
        with self.subTest(arguments):
            output, errors = self.cli(*arguments, status=status)
            self.assertEqual(output, "")
            self.assertIn(message, errors)
