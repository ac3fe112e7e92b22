"""A real program on a real terminal, whose screen can be read."""

import os
import sys
import time

import pexpect
import pyte

GMSCREEN = [sys.executable, "-m", "tui"]
F2, F3, F4, CTRL_Q = "\x1bOQ", "\x1bOR", "\x1bOS", "\x11"
_PATIENCE_SECONDS = 30


def eventually(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Terminal:
    def __init__(self, command, env=None, size=(80, 24)):
        program, *arguments = map(str, command)
        # Importing readline exports a size, which the program would take for the terminal's.
        env = {**(env or os.environ), "COLUMNS": "", "LINES": ""}
        self.child = pexpect.spawn(program, arguments, env=env, dimensions=size[::-1])
        self.child.delaybeforesend = None
        self.screen = _Screen(*size)
        self.received = b""
        self._stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.child.send(keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds):
        """Takes in whatever comes within that time, and gives its length."""
        try:
            data = self.child.read_nonblocking(2**16, seconds)
        except pexpect.TIMEOUT:
            return 0
        self.received += data
        self._stream.feed(data)
        return len(data)

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.text
            try:
                self.read(0.05)
            except pexpect.EOF:
                assert condition(), self.text

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.child.expect(pexpect.EOF, timeout=_PATIENCE_SECONDS)
        self.received += self.child.before
        self.child.close()
        return self.child.exitstatus

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def close(self):
        self.child.close(force=True)


class _Screen(pyte.Screen):
    """pyte trips over two private sequences that tmux sends."""

    def select_graphic_rendition(self, *attributes, private=False):
        if not private:
            super().select_graphic_rendition(*attributes)

    def report_device_status(self, *_, **__):
        pass
