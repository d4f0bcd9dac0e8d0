"""Checks the C files given: includes point one way, and only engine/os knows the system."""

import re
import sys
from typing import Iterator

BASE = {"engine/rules", "engine/base", "engine/os", "engine/words"}
SERVICES = {"engine/gomocup", "engine/store", "engine/records", "engine/tactics", "engine/theme"}
ENGINE = BASE | SERVICES | {"engine/host", "engine/net", "engine/review", "engine/learn"}

# What each part may include, beside itself and the plugin header.
ALLOWED: dict[str, set[str]] = {
    "engine/rules": set(),
    "engine/base": set(),
    "engine/os": {"engine/base"},
    "engine/words": {"engine/rules", "engine/base"},
    **{service: BASE for service in SERVICES},
    "engine/tactics": {"engine/rules"},
    "engine/theme": BASE | {"engine/store"},
    "engine/host": BASE | SERVICES,
    "engine/net": BASE | SERVICES | {"engine/host"},
    "engine/review": BASE | SERVICES | {"engine/host"},
    "engine/learn": BASE | SERVICES,
    "game/model": ENGINE,
    "game/services": ENGINE | {"game/model"},
    "game/toolkit": {"engine/base", "engine/theme"},
    "game/text": {"engine/base", "engine/os", "game/toolkit"},
    "game/screens": ENGINE | {"game/model", "game/toolkit"},
    "game/sdl": ENGINE | {"game/model", "game/services", "game/toolkit", "game/text",
                          "game/screens"},
    "game/cli": ENGINE,
    "plugins/ai": BASE | {"engine/tactics", "engine/store"},
    "plugins/themes": BASE | {"engine/store", "engine/theme"},
    "plugins/ai/master/puzzles": BASE | {"engine/learn", "plugins/ai"},
    "plugins/examples": set(),
    "plugins/include": set(),
}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
# These stay plain C, so that any plugin can use them.
PURE = {"engine/rules", "engine/tactics", "plugins/include", "plugins/examples"}
GLIB_HEADER = re.compile(r"(glib|gio|gmodule|gobject|libintl)\b")
PLATFORM_TEST = re.compile(r"\s*#\s*(if|elif).*\b(_WIN\d\d|__MINGW|__linux|__unix|__APPLE__)")
PLATFORM_HEADER = re.compile(
    r"(sys|arpa|netinet)/|(unistd|pthread|threads|dlfcn|dirent|fcntl|poll|strings|netdb|spawn"
    r"|windows|winsock2|io|direct|process)\.h$"
)


def include_fault(part: str, header: str, quoted: bool) -> str:
    if header.startswith("SDL") and part != "game/sdl":
        return "only game/sdl may include SDL"
    if not quoted and PLATFORM_HEADER.match(header) and part != "engine/os":
        return f"only engine/os may include <{header}>"
    if GLIB_HEADER.match(header) and part in PURE:
        return f"{part} stays free of GLib"
    if ".." in header:
        return "name the header from the top of the project"
    if header == "engine/os/system.h" and part != "engine/os":
        return f"{header} is private to engine/os"
    target = "/".join(header.split("/")[:2])
    ours = header.startswith(("engine/", "game/", "plugins/", "tests/"))
    if ours and target not in ALLOWED[part] | {part, "plugins/include"}:
        return f"{part} may not include {target}"
    return ""


def faults(path: str) -> Iterator[str]:
    folder = path.rpartition("/")[0]
    part = folder if folder in ALLOWED else "/".join(path.split("/")[:2])
    if part not in ALLOWED:
        yield f"{path}: {part} has no place among the layers in {sys.argv[0]}"
        return
    with open(path, encoding="utf-8") as source:
        for number, line in enumerate(source, 1):
            include = INCLUDE.match(line)
            fault = include_fault(part, include[2], include[1] == '"') if include else ""
            # The plugin header has to say how a symbol is exported.
            if PLATFORM_TEST.match(line) and part not in ("engine/os", "plugins/include"):
                fault = "only engine/os may ask which system this is"
            if fault:
                yield f"{path}:{number}: {fault}"


def main() -> int:
    product = [path for path in sys.argv[1:] if not path.startswith(("tests/", "packaging/"))]
    found = [fault for path in product for fault in faults(path)]
    for fault in found:
        print(fault)
    return 1 if found or not product else 0


if __name__ == "__main__":
    sys.exit(main())
