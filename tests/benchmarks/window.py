#!/usr/bin/env python3
"""The game's start, memory, idling and sweep beside a bare SDL window, on Xvfb.

Usage: tests/benchmarks/window.py BUILD_FOLDER...
Several builds are run in turn, so that they can be compared. The first also runs in THEMES.
"""
import mmap
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 21
SWEEPS = 5
IDLE_SECONDS = 10
PLUGINS = 20
VARIANTS = [("theme", "paper"), ("theme", "light"), ("language", "zh_CN")]
MIB = 1024


class Screen:
    """An Xvfb whose pixels are a file, so that a frame is seen without asking the program."""

    def __init__(self, folder: pathlib.Path) -> None:
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp",
             "-noreset", "-fbdir", str(folder)],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().strip()
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def wait_until(self, drawn: bool) -> None:
        """Watches the last pixel, which is black until a whole frame has arrived."""
        deadline = time.monotonic() + 30
        while any(self.pixels[-4:-1]) != drawn:
            if time.monotonic() > deadline:
                sys.exit("the window never came or went")
            time.sleep(0.0005)


def resident_mib(pid: int) -> float:
    status = pathlib.Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / MIB


def cpu_seconds(pid: int) -> float:
    tasks = pathlib.Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def start(screen: Screen, program: pathlib.Path, environment: dict[str, str],
          idle: float = 0) -> tuple[float, float, float]:
    """Returns milliseconds to the first frame, MiB once settled, and the idle share of a core."""
    began = time.perf_counter()
    with subprocess.Popen([program], env=environment) as process:
        screen.wait_until(drawn=True)
        first_frame = (time.perf_counter() - began) * 1000
        time.sleep(0.4)
        memory = resident_mib(process.pid)
        before = cpu_seconds(process.pid)
        time.sleep(idle)
        share = (cpu_seconds(process.pid) - before) / idle if idle else 0
        process.terminate()
    screen.wait_until(drawn=False)
    return first_frame, memory, share


def install_plugins(build: pathlib.Path, home: pathlib.Path) -> None:
    folder = home / ".local/share/fiveline/plugins"
    folder.mkdir(parents=True)
    rookie = (build / "lib/fiveline/bundled/rookie.so").read_bytes()
    for number in range(PLUGINS):
        name = f"copy{number:02}"
        (folder / f"{name}.so").write_bytes(rookie.replace(b"rookie\0", name.encode() + b"\0"))


def sweep(build: pathlib.Path, environment: dict[str, str]) -> list[float]:
    """Each frame's median over several wins, since any one may be interrupted."""
    wins = [subprocess.check_output([build / "test-bin/sweep_bench"], env=environment).split()
            for _ in range(SWEEPS)]
    return [statistics.median(map(float, frame)) for frame in zip(*wins)]


def measure(builds: list[pathlib.Path], folder: pathlib.Path, screen: Screen) -> None:
    def user(name: str) -> dict[str, str]:
        return {"HOME": str(folder / name), "DISPLAY": screen.display, "PATH": os.environ["PATH"]}

    install_plugins(builds[0], folder / "crowded")
    cases = {"bare window": (builds[0] / "test-bin/bare_window", user("bare")),
             f"{builds[0]} with {PLUGINS} plugins": (builds[0] / "bin/fiveline", user("crowded"))}
    cases |= {str(build): (build / "bin/fiveline", user(str(number)))
              for number, build in enumerate(builds)}
    for setting, value in VARIANTS:
        settings = folder / value / ".config/fiveline/fiveline.cfg"
        settings.parent.mkdir(parents=True)
        settings.write_text(f'{setting} = "{value}";\n')
        cases[f"{builds[0]} in {value}"] = (builds[0] / "bin/fiveline", user(value))
    rounds = [{name: start(screen, *case) for name, case in cases.items()} for _ in range(RUNS)]
    for name in cases:
        print(f"{name}: first frame {statistics.median(r[name][0] for r in rounds):.0f} ms, "
              f"{statistics.median(r[name][1] for r in rounds):.1f} MiB")
    for name in list(cases)[2:]:
        game, environment = cases[name]
        idle = start(screen, game, environment, IDLE_SECONDS)[2]
        frames = sweep(game.parent.parent, environment)
        print(f"{name}: idle {idle:.2%} of a core; win and sweep: {len(frames)} frames, "
              f"median {statistics.median(frames):.1f} ms, slowest {max(frames):.1f} ms")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        screen = Screen(pathlib.Path(folder))
        try:
            measure([pathlib.Path(name) for name in sys.argv[1:]], pathlib.Path(folder), screen)
        finally:
            screen.server.terminate()
            screen.server.wait()


if __name__ == "__main__":
    main()
