#!/usr/bin/env python3
"""Makes the README's pictures by playing the built program in a real xterm, with real pictures and in cells.

    python3 assets/pictures/make.py target/release/biteflip [en] [ja] [film]

With no part named it makes them all, in about seven minutes.
Needs Debian's xvfb, xterm, xdotool, imagemagick, fonts-dejavu-core and fonts-noto-cjk.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
XTERM = ["xterm", "-ti", "vt340", "-xrm", "XTerm*numColorRegisters: 256", "-b", "0", "-bg", "black"]
FONTS = ["-fa", "DejaVu Sans Mono", "-fd", "Noto Sans Mono CJK JP", "-fs", "12"]
PAUSES = {"WAIT": 2, "BEAT": 0.4}
DUEL = ["529", "Return", "Return", "WAIT", "012", "Return", "WAIT", "Return", "WAIT", "WAIT", "WAIT"]
DUEL += ["345", "Return", "WAIT", "Return", "WAIT", "WAIT", "WAIT", "147", "Return"]
HINTED_MOVE = ["t", "WAIT", "Return", "WAIT"]
# A hint depends on the time it had, and both modes should show one position.
OPENING = [key for square in "d3 f4 f3 f5 c4 e7 g5 h4 d7".split() for key in (square, "Return", "WAIT", "BEAT")]
CAPTIONS = {"auto": "Real pictures / 画像", "cells": "Cells, in any terminal / 文字だけの端末"}


class Window:
    """An xterm that shows the program."""

    def __init__(self, identity: str) -> None:
        self.identity = identity

    def press(self, *keys: str) -> None:
        for key in keys:
            if key in PAUSES:
                time.sleep(PAUSES[key])
            else:
                subprocess.run(["xdotool", "key" if key[0].isupper() else "type", key], check=True)
                time.sleep(0.1)

    def photograph(self, path: Path) -> None:
        subprocess.run(["import", "-window", self.identity, "-strip", "-depth", "8", str(path)], check=True, timeout=30)


@dataclass
class Frame:
    path: Path
    mode: str
    hundredths: int


class Film:
    """The frames of the animation. One that is like the last only makes that last longer."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.frames: list[Frame] = []

    def hold(self, window: Window, mode: str, hundredths: int) -> None:
        """Adds what is on the screen, to be shown for so long."""
        path = self.folder / f"{len(self.frames)}.ppm"
        window.photograph(path)
        if self.frames and self.frames[-1].path.read_bytes() == path.read_bytes():
            self.frames[-1].hundredths += hundredths
        else:
            self.frames.append(Frame(path, mode, hundredths))

    def follow(self, window: Window, mode: str, seconds: float) -> None:
        """Adds what happens in the next seconds, ten times a second."""
        start = time.monotonic()
        for tenth in range(round(10 * seconds)):
            time.sleep(max(0, start + tenth / 10 - time.monotonic()))
            self.hold(window, mode, 10)

    def save(self, path: Path) -> None:
        """Each frame gets the name of its mode above it."""
        command = ["convert", "-background", "#e4e8ee", "-fill", "#14171e", "-font", "Noto-Sans-CJK-JP-Bold", "-pointsize", "17"]
        for frame in self.frames:
            caption = ["-gravity", "north", "-splice", "0x30", "-annotate", "+0+2", CAPTIONS[frame.mode]]
            command += ["-delay", str(frame.hundredths), "(", str(frame.path), *caption, ")"]
        subprocess.run([*command, "+dither", "-layers", "optimize", str(path)], check=True)


@contextmanager
def running(program: Path, arguments: str, size: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as folder:
        note = Path(folder) / "window"
        note_window = ["sh", "-c", 'sleep 1; echo "$WINDOWID" > "$0"; exec "$@"', str(note)]
        command = ["env", f"BITEFLIP_HOME={folder}", "COLORTERM=truecolor", str(program), *arguments.split()]
        with subprocess.Popen([*XTERM, *FONTS, "-geometry", size, "-e", *note_window, *command]) as terminal:
            try:
                time.sleep(3)
                window = Window(note.read_text().strip())
                subprocess.run(["xdotool", "windowfocus", window.identity], check=True)
                window.press("BEAT")
                yield window
            finally:
                terminal.terminate()
                time.sleep(1)


def still(program: Path, name: str, arguments: str, keys: list[str]) -> None:
    with running(program, arguments, "100x30") as window:
        window.press(*keys, "WAIT")
        window.photograph(HERE / name)
    subprocess.run(["convert", str(HERE / name), "+dither", "-colors", "256", "-strip", f"PNG8:{HERE / name}"], check=True)


def scenes(program: Path, film: Film, mode: str) -> None:
    with running(program, f"--pictures {mode}", "80x24") as window:
        film.hold(window, mode, 150)
        window.press("4", "WAIT")
        for key in ("Right", "Right", "Right"):
            film.hold(window, mode, 70)
            window.press(key, "BEAT", "BEAT")
    with running(program, f"othello --seed 1 --pictures {mode}", "80x24") as window:
        film.hold(window, mode, 100)
        window.press(*HINTED_MOVE * 5)
        for _ in range(2):
            window.press("t", "WAIT")
            film.hold(window, mode, 120)
            window.press("Return")
            film.follow(window, mode, 2)
    with running(program, f"numeron --seed 1 --pictures {mode}", "80x24") as window:
        for call in ("012", "240"):
            for digit in call:
                window.press(digit, "BEAT")
                film.hold(window, mode, 25)
            window.press("Return")
            film.follow(window, mode, 2)
        film.follow(window, mode, 2)
        film.hold(window, mode, 150)


def stills(program: Path, language: str) -> None:
    game = f"--seed 1 --lang {language}"
    still(program, f"numeron-{language}.png", f"numeron --mode cpu {game}", DUEL)
    still(program, f"othello-{language}.png", f"othello {game}", OPENING)
    still(program, f"cells-{language}.png", f"othello {game} --pictures cells", OPENING)
    still(program, f"path-{language}.png", f"--lang {language}", ["4", "WAIT", "Down", "Down", "Right"])


def animation(program: Path, film: Film) -> None:
    for mode in CAPTIONS:
        scenes(program, film, mode)
    film.save(HERE / "play.gif")


def main() -> None:
    program, parts = Path(sys.argv[1]).resolve(), sys.argv[2:] or ["en", "ja", "film"]
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE) as server, tempfile.TemporaryDirectory() as folder:
        assert server.stdout is not None
        os.environ.update(DISPLAY=":" + server.stdout.readline().decode().strip(), LC_ALL="C.UTF-8")
        os.environ.pop("TMUX", None)
        try:
            for part in parts:
                if part == "film":
                    animation(program, Film(Path(folder)))
                else:
                    stills(program, part)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
