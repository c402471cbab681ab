#!/usr/bin/env python3
"""Measures start-up time, memory, idle activity and output in a pseudo-terminal. Linux only.

    python3 tests/benchmarks/screen.py target/release/biteflip [PATH-TO-CHESS-TUI]
"""

import fcntl
import os
import pty
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

ROUNDS = 101
IDLE_SECONDS = 10
RIGHT, LEFT, DOWN = b"\x1b[C", b"\x1b[D", b"\x1b[B"
MIDDLE_GAME = b"f5\rd6\rc3\rd3\rc4\rf4\rc5\rb3\rc2\re6\rc6\rb4\rb5\rd2\re3\ra6\rc1\rb6\rd7\rf3\ra1"
# The shortest game there is, with its flips, its count and its confetti.
WHOLE_GAME = b"e6 f4 e3 f6 g5 d6 e7 f5 c5".split()
TOUR = [key for row in range(8) for key in [LEFT if row % 2 else RIGHT] * 7 + [DOWN]][:-1]
END_OF_FRAME = b"\x1b[?2026l"
# What a terminal says of itself: one with no pictures, and one for each way of sending them.
PLAIN = b"\x1b[?62c"
WITH_PICTURES = {
    "kitty": b"\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62c",
    "sixel": b"\x1b[?62;4c",
    "iTerm2": b"\x1bP>|iTerm2 3.5\x1b\\\x1b[?62;4c",
}


class Running:
    """A program in a true-colour terminal whose cells are 10 by 20 pixels, with a home folder of its own."""

    def __init__(self, command: list[str], home: Path, answer: bytes = PLAIN, columns: int = 80, rows: int = 24) -> None:
        self.answer = answer
        self.terminal, inside = pty.openpty()
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 10 * columns, 20 * rows))
        environment = {"HOME": str(home), "BITEFLIP_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=inside, stdout=inside, stderr=inside, env=environment, start_new_session=True)
        os.close(inside)

    def __enter__(self) -> "Running":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def read(self) -> bytes:
        """What the program wrote. Like any terminal, this one says what it is when it is asked."""
        output = os.read(self.terminal, 65536)
        if b"\x1b[c" in output:
            os.write(self.terminal, self.answer)
        return output

    def milliseconds_until(self, word: bytes) -> float:
        seen = b""
        while word not in seen:
            if not select.select([self.terminal], [], [], 10)[0]:
                sys.exit(f"never saw {word!r}")
            seen += self.read()
        return 1000 * (time.perf_counter() - self.started)

    def bytes_after(self, keys: bytes, seconds: float = 0.1) -> int:
        os.write(self.terminal, keys)
        count, end = 0, time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                count += len(self.read())
        return count

    def frame_after(self, keys: bytes) -> tuple[float, int]:
        """The milliseconds until the next frame is written whole, and its bytes."""
        start, seen = time.perf_counter(), b""
        os.write(self.terminal, keys)
        while END_OF_FRAME not in seen[-65600:]:
            if not select.select([self.terminal], [], [], 10)[0]:
                sys.exit(f"no frame after {keys!r}")
            seen += self.read()
        return 1000 * (time.perf_counter() - start), len(seen)

    def resident_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024

    def cpu_microseconds(self) -> int:
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) // 1000


def home_with_games(program: str, home: Path, count: int) -> Path:
    with Running([program, "othello"], home) as game:
        game.milliseconds_until(b"quit")
        game.bytes_after(b"f5\r", 1)
    original = next(home.glob("players/*/games/*.json"))
    for number in range(1, count):
        shutil.copy(original, original.with_name(f"copy-{number}.json"))
    return home


def first_frames(contenders: dict[str, tuple[list[str], Path, bytes]]) -> None:
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):  # In turns, so that noise falls on all alike.
        for name, (command, home, word) in contenders.items():
            with Running(command, home) as running:
                times[name].append(running.milliseconds_until(word))
    for name, values in times.items():
        low, middle, high = statistics.quantiles(values)
        print(f"first frame, {name}: {middle:.2f} ms (quartiles {low:.2f} to {high:.2f})")


def idle(name: str, command: list[str], home: Path) -> None:
    with Running(command, home) as running:
        running.bytes_after(b"", 2)
        before = running.cpu_microseconds()
        written = running.bytes_after(b"", IDLE_SECONDS)
        used = running.cpu_microseconds() - before
        print(f"idle, {name}: {running.resident_mib():.1f} MiB, {written} bytes and {used} us of CPU in {IDLE_SECONDS} s")


def cursor_moves(program: str, home: Path) -> None:
    with Running([program, "othello", "--mode", "two"], home) as game:
        game.bytes_after(MIDDLE_GAME, 2)
        sizes = [game.bytes_after(key) for key in TOUR]
    print(f"cursor move, over every square of a middle game: median {statistics.median(sizes):.0f} bytes, most {max(sizes)}")


def pictures(program: str, name: str, answer: bytes, home: Path) -> None:
    """At 120x35. Ctrl-L forgets every picture, so a whole screen is painted and encoded anew.

    The targets: a cursor move within 16 ms and 30 kB, a whole screen within 100 ms, level memory, and nothing when idle.
    """

    def report(what: str, frames: list[tuple[float, int]]) -> None:
        times, sizes = [frame[0] for frame in frames], [frame[1] / 1000 for frame in frames]
        print(
            f"{name}, {what}: median {statistics.median(times):.1f} ms and {statistics.median(sizes):.1f} kB,"
            f" most {max(times):.1f} ms and {max(sizes):.1f} kB"
        )

    with Running([program], home, answer, 120, 35) as menu:
        menu.bytes_after(b"", 1)
        report("whole menu", [menu.frame_after(b"\x0c") for _ in range(11)])
        menu.bytes_after(b"4", 1)
        report("whole map", [menu.frame_after(b"\x0c") for _ in range(11)])
    with Running([program, "othello", "--mode", "two"], home, answer, 120, 35) as game:
        game.bytes_after(b"", 1)
        game.bytes_after(MIDDLE_GAME, 2)
        report("cursor move", [game.frame_after(key) for key in TOUR])
        report("whole game", [game.frame_after(b"\x0c") for _ in range(11)])
    with Running([program, "othello", "--mode", "two"], home, answer, 120, 35) as games:
        sizes = []
        for _ in range(4):
            games.bytes_after(b"", 0.5)
            for move in WHOLE_GAME:
                games.bytes_after(move + b"\r", 0.4)
            games.bytes_after(b"", 5)
            sizes.append(f"{games.resident_mib():.1f}")
            games.bytes_after(b"n")
        print(f"{name}, MiB after each of four games: {', '.join(sizes)}")
    with Running([program], home, answer, 120, 35) as walk:
        walk.bytes_after(b"", 1)
        walk.bytes_after(b"4", 1)
        sizes = []
        for _ in range(4):
            for key in [RIGHT] * 50 + [b"\x1b[H"]:
                walk.frame_after(key)
            sizes.append(f"{walk.resident_mib():.1f}")
        walk.bytes_after(b"", 1)
        before = walk.cpu_microseconds()
        written = walk.bytes_after(b"", 3)
        print(f"{name}, MiB after each of four walks along the map: {', '.join(sizes)}")
        print(f"{name}, idle: {written} bytes and {walk.cpu_microseconds() - before} us of CPU in 3 s")


def main() -> None:
    program, peers = sys.argv[1], sys.argv[2:]
    with tempfile.TemporaryDirectory() as folder:
        empty, crowded, other, scratch = (Path(tempfile.mkdtemp(dir=folder)) for _ in range(4))
        contenders = {
            "biteflip": ([program], empty, b"quit"),
            "biteflip with 10,000 games": ([program], home_with_games(program, crowded, 10_000), b"quit"),
            **{"chess-tui": ([peer], other, b"Help") for peer in peers},
        }
        first_frames(contenders)
        for name, (command, home, _) in contenders.items():
            idle(name, command, home)
        idle("biteflip in a game", [program, "othello"], scratch)
        cursor_moves(program, scratch)
        for name, answer in WITH_PICTURES.items():
            pictures(program, name, answer, scratch)


if __name__ == "__main__":
    main()
