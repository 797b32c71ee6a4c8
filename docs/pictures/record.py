#!/usr/bin/env python3
"""Makes the README's pictures from the real program.

Needs the DejaVu Sans Mono font, and:

    pip install pyte pillow
    cargo build --release
    docs/pictures/record.py target/release/hedgerow
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyte
from paint import paint
from PIL import Image

FOLDER = Path(__file__).parent
FRAME_SECONDS = 0.1
END, ENTER = "\x1b[F", "\r"


class Terminal(pyte.Screen):
    def __init__(self, line: int, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        self.line, self.stream = line, pyte.ByteStream(self)

    def write_process_input(self, data: str) -> None:
        os.write(self.line, data.encode())

    def shows(self, words: str) -> bool:
        return any(words in row for row in self.display)

    def frame(self) -> Image.Image:
        deadline = time.monotonic() + FRAME_SECONDS
        while select.select([self.line], [], [], max(deadline - time.monotonic(), 0))[0]:
            self.stream.feed(os.read(self.line, 1 << 16))
        return paint(self)

    def film(self, keys: str, until: str, linger: int) -> list[Image.Image]:
        """Presses keys, and takes frames until some words appear and for a few more."""
        self.write_process_input(keys)
        frames = [self.frame()]
        while not self.shows(until):
            if len(frames) > 300:
                sys.exit(f"`{until}` never appeared")
            frames.append(self.frame())
        return frames + [self.frame() for _ in range(linger)]


@contextmanager
def running(command: list[str], columns: int, rows: int) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLORFGBG": "15;0", "HOME": home}
        with subprocess.Popen(command, env=settings, preexec_fn=lambda: os.login_tty(theirs)) as app:
            try:
                yield Terminal(ours, columns, rows)
            finally:
                app.kill()


def main(program: str) -> None:
    with running([program, "--seed", "7", "--paused"], 80, 24) as terminal:
        terminal.film("", "step 0", 0)
        terminal.film(END, "Shortest path", 15)[-1].save(FOLDER / "app.png", optimize=True)

    with running([program, str(FOLDER / "../../mazes/romania.maze"), "--course", "aima", "--paused"], 80, 24) as terminal:
        terminal.film("", "step 0", 0)
        terminal.film("i....", "Bucharest", 5)[-1].save(FOLDER / "lesson.png", optimize=True)

    shapes = Image.new("RGB", (0, 0))
    for index, shape in enumerate(["--mask heart", "--cells hex", "--cells polar", "--weave 40"]):
        with running([program, *shape.split(), "--seed", "4", "--paused"], 80, 24) as terminal:
            terminal.film("", "step 0", 0)
            frame = terminal.film(END, "Shortest path", 15)[-1]
        shapes = shapes.crop((0, 0, 2 * frame.width, 2 * frame.height))
        shapes.paste(frame, (index % 2 * frame.width, index // 2 * frame.height))
    shapes.save(FOLDER / "shapes.png", optimize=True)

    with running([program, "--seed", "12", "--loops", "30"], 80, 24) as terminal:
        frames = terminal.film("", "Shortest path", 20)[1:]
        frames += terminal.film("c", "Race", 8) + terminal.film(ENTER, "■ done", 30)
    # One palette for all frames lets the GIF store only what changes.
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(frames[::10])))
    for index, frame in enumerate(frames[::10]):
        strip.paste(frame, (0, index * frame.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "tour.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
