"""What the plugins export, and what the header asks of a compiler."""
import os
import shutil
import subprocess
import unittest
from pathlib import Path

PREFIX = Path(os.environ["FIVELINE_PREFIX"])


def symbols(path, which):
    listing = subprocess.check_output([os.environ["NM"], "-DP", which, path], text=True)
    return [line.split()[0] for line in listing.splitlines()]


class Exports(unittest.TestCase):
    def compile_header(self, compiler, *flags):
        headers = list(PREFIX.glob("include/fiveline/**/*.h"))
        self.assertGreaterEqual(len(headers), 4)
        subprocess.run([compiler, *flags, "-Wall", "-Wextra", "-pedantic", "-Werror",
                        "-fsyntax-only", "-I", PREFIX / "include", *headers], check=True)

    def test_each_plugin_exports_one_symbol(self):
        bundled = list(PREFIX.glob("lib/fiveline/bundled/*.so"))
        self.assertGreaterEqual(len(bundled), 8)
        for plugin in [*bundled, *PREFIX.glob("test-bin/abi_*.so")]:
            with self.subTest(plugin.name):
                self.assertEqual(symbols(plugin, "--defined-only"), ["fiveline_plugin_entry"])

    def test_the_child_uses_no_window_network_or_parser(self):
        for name in symbols(PREFIX / "lib/fiveline/fiveline-plugin-host", "--undefined-only"):
            self.assertNotRegex(name, r"^(SDL|curl|MHD|sqlite|json|config)_|^socket")

    def test_the_header_is_c99(self):
        self.compile_header(os.environ["CC"], "-xc", "-std=c99")

    @unittest.skipUnless(shutil.which("c++"), "no C++ compiler")
    def test_the_header_is_cpp(self):
        self.compile_header("c++", "-xc++", "-std=c++11")


if __name__ == "__main__":
    unittest.main()
