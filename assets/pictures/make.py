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
OPENING = ["f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3", "c2", "e6"]
GAME = "f5f6d3f4e6d7g5d6f3g4h4h3d8h5h6h7g3h2f7g6e7e8f2f1e3e2d1d2c1c2c3c4b4c5g8a3a5b3b5a4a2b6a6f8c8c7c6b7a7b2e1g2a1b1g7h8h1g1a8b8"
DUEL = ["529", "Enter", "Enter", "012", "Enter", "Enter", "WAIT", "i", "Enter", "345", "Enter", "Enter", "WAIT", "v", "14"]


class Window:
    """An xterm that shows the program, with tmux in between to type into it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.tmux = ["tmux", "-u", "-S", str(scratch / "socket"), "-f", str(scratch / "tmux.conf")]
        self.frames: list[str] = []

    def press(self, *keys: str) -> None:
        for key in keys:
            if key == "WAIT":
                time.sleep(2)
            else:
                literal = [] if key[0].isupper() else ["-l"]
                subprocess.run([*self.tmux, "send-keys", *literal, key], check=True)
                time.sleep(0.1)

    def photograph(self, path: Path) -> None:
        window = (self.scratch / "window").read_text().strip()
        subprocess.run(["import", "-window", window, "-strip", str(path)], check=True)

    def film(self, hundredths: int) -> None:
        """Adds what is on the screen to the animation, to be shown for so long."""
        path = self.scratch / f"frame{len(self.frames)}.png"
        self.photograph(path)
        self.frames += ["-delay", str(hundredths), str(path)]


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
        window.press("2", "Enter")
        window.film(80)
        for _ in range(4):
            window.press("t", "WAIT")
            window.film(90)
            window.press("Enter")
            window.film(12)
            window.film(40)
            window.press("WAIT")
            window.film(60)
        window.press("Escape", "1", "Enter")
        for _ in range(3):
            window.press("t", "WAIT")
            shown = subprocess.run([*window.tmux, "capture-pane", "-p"], check=True, capture_output=True, text=True).stdout
            if "Hint: " in shown:
                window.press(shown.split("Hint: ")[1][:3])
                window.film(90)
                window.press("Enter", "WAIT")
                window.film(90)
        subprocess.run(["convert", *window.frames, "-layers", "optimize", str(HERE / "play.gif")], check=True)


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    othello = [key for square in OPENING for key in (square, "Enter")] + ["c6"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"], stdout=subprocess.PIPE) as server:
        assert server.stdout is not None
        os.environ.update(DISPLAY=":" + server.stdout.readline().decode().strip(), LC_ALL="C.UTF-8")
        try:
            for language in ("en", "ja"):
                still(program, f"othello-{language}.png", f"othello --mode two --lang {language}", othello)
                still(program, f"numeron-{language}.png", f"numeron --mode cpu --seed 1 --lang {language}", DUEL)
                still(program, f"review-{language}.png", f"--lang {language}", ["6", GAME, "Enter", *["WAIT"] * 5, *["j"] * 8])
            animation(program)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
