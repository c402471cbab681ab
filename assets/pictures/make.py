#!/usr/bin/env python3
"""Makes the README's pictures by playing the built program in a real xterm.

    python3 assets/pictures/make.py target/release/biteflip

Needs Debian's xvfb, xterm, tmux, imagemagick, fonts-dejavu-core and fonts-noto-cjk.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
TMUX_SETTINGS = 'set -g status off\nset -s escape-time 0\nset -as terminal-features ",xterm*:RGB"\n'
PAUSES = {"WAIT": 2, "BEAT": 0.3}
DUEL = ["529", "Enter", "Enter", "WAIT", "012", "Enter", "Enter", "WAIT", "WAIT", "345", "Enter", "Enter", "WAIT", "WAIT", "147", "Enter"]
HINTED_MOVE = ["t", "WAIT", "Enter", "WAIT"]


class Window:
    """An xterm that shows the program, with tmux in between to type into it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.tmux = ["tmux", "-u", "-S", str(scratch / "socket"), "-f", str(scratch / "tmux.conf")]
        self.frames: list[str] = []

    def press(self, *keys: str) -> None:
        for key in keys:
            if key in PAUSES:
                time.sleep(PAUSES[key])
            else:
                literal = [] if key[0].isupper() else ["-l"]
                subprocess.run([*self.tmux, "send-keys", *literal, key], check=True)
                time.sleep(0.1)

    def shows(self, text: str) -> bool:
        return text in subprocess.run([*self.tmux, "capture-pane", "-p"], check=True, capture_output=True, text=True).stdout

    def photograph(self, path: Path) -> None:
        window = (self.scratch / "window").read_text().strip()
        subprocess.run(["import", "-window", window, "-strip", str(path)], check=True)

    def film(self, hundredths: int) -> None:
        """Adds what is on the screen to the animation, to be shown for so long."""
        path = self.scratch / f"frame{len(self.frames)}.png"
        self.photograph(path)
        self.frames += ["-delay", str(hundredths), str(path)]

    def film_for(self, seconds: float) -> None:
        """Adds what happens in the next seconds, at about its own speed."""
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.film(12)
            time.sleep(0.05)


@contextmanager
def running(program: Path, arguments: str, columns: int = 80, rows: int = 24) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder))
        (window.scratch / "tmux.conf").write_text(TMUX_SETTINGS)
        session = ["new-session", "env", f"BITEFLIP_HOME={folder}", "COLORTERM=truecolor", str(program), *arguments.split()]
        look = ["-geometry", f"{columns}x{rows}", "-fa", "DejaVu Sans Mono", "-fd", "Noto Sans Mono CJK JP", "-fs", "12", "-b", "0"]
        note_window = ["sh", "-c", 'echo "$WINDOWID" > "$0"; exec "$@"', str(window.scratch / "window")]
        with subprocess.Popen(["xterm", *look, "-bg", "black", "-e", *note_window, *window.tmux, *session]):
            try:
                time.sleep(3)
                yield window
            finally:
                subprocess.run([*window.tmux, "kill-server"], check=False)


def still(program: Path, name: str, arguments: str, keys: list[str], columns: int = 80, rows: int = 24) -> None:
    with running(program, arguments, columns, rows) as window:
        window.press(*keys, "WAIT")
        window.photograph(HERE / name)


def animation(program: Path) -> None:
    with running(program, "") as window:
        window.film(150)
        window.press("2", "Down")
        for key in ("Right", "Right", "Left", "Left", "Enter"):
            window.film(45)
            window.press(key, "BEAT")
        for _ in range(3):
            window.press("t", "WAIT")
            window.film(110)
            window.press("Enter")
            window.film_for(1.5)
        window.press("Escape", "BEAT", "1", "Enter")
        for digit in "012":
            window.press(digit, "BEAT")
            window.film(25)
        # The hints find any number within six more steps.
        for _ in range(7):
            window.press("Enter")
            window.film_for(1.5)
            window.film(70)
            if window.shows("3 EAT"):
                break
            window.press("t", "WAIT")
            window.film(90)
        window.film_for(2)
        window.film(150)
        subprocess.run(["convert", *window.frames, "-layers", "optimize", str(HERE / "play.gif")], check=True)


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"], stdout=subprocess.PIPE) as server:
        assert server.stdout is not None
        os.environ.update(DISPLAY=":" + server.stdout.readline().decode().strip(), LC_ALL="C.UTF-8")
        try:
            for language in ("en", "ja"):
                still(program, f"numeron-{language}.png", f"numeron --mode cpu --seed 1 --lang {language}", DUEL, 120, 35)
                still(program, f"othello-{language}.png", f"othello --seed 1 --lang {language}", HINTED_MOVE * 9, 120, 35)
                still(program, f"path-{language}.png", f"--lang {language}", ["4"], 120, 35)
            animation(program)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
