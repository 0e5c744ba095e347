"""Shows a command's events: progress on standard error, the ranking on standard output."""

import sys
import threading
import time

from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from ck_advisor.events import Event, Notice, Ranked, Shown, Step
from ck_advisor.figures import clock
from ck_advisor.report.terminal import make_console, plain, show_ranking, verdict_word

_LONGEST_SILENCE = 25.0


class Progress:
    """A live line on a terminal, and plain lines elsewhere."""

    def __init__(self, most_hotspots: int = 10, keeps_output_clear: bool = False) -> None:
        self.out, self._err = make_console(), make_console(stderr=True)
        self._ranking = self._err if keeps_output_clear else self.out
        self._lock = threading.Lock()
        self._most_hotspots = most_hotspots
        self._started = time.monotonic()
        self._step, self._ends = "Starting", 0.0
        self._is_at_most, self._last_line, self._is_done = False, self._started, threading.Event()
        self._spinner = Spinner("dots")
        self._live = Live(
            console=self._err, get_renderable=self._line, transient=True, redirect_stdout=False, refresh_per_second=4
        )

    def __enter__(self) -> "Progress":
        self._show_live()
        if not self._err.is_terminal:
            threading.Thread(target=self._repeat, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_done.set()
        self._live.stop()

    def _repeat(self) -> None:
        """So that a long compile does not look like a hang."""
        while not self._is_done.wait(self._last_line + _LONGEST_SILENCE - time.monotonic()):
            with self._lock:
                if time.monotonic() >= self._last_line + _LONGEST_SILENCE and not self._is_done.is_set():
                    self._print_status()

    def _print_status(self) -> None:
        self._last_line = time.monotonic()
        self._err.print(self._status(), soft_wrap=True)

    def _show_live(self) -> None:
        if self._err.is_terminal:
            self._live.start()

    def _status(self) -> Text:
        now = time.monotonic()
        how = "at most" if self._is_at_most else "about"
        left = f", {how} {clock(self._ends - now)} left" if self._ends > now else ""
        return plain(f"[{clock(now - self._started)}{left}] {self._step}")

    def _line(self) -> Spinner:
        self._spinner.update(text=self._status())
        return self._spinner

    def __call__(self, event: Event) -> None:
        with self._lock:
            if isinstance(event, Step):
                self._step = event.text
                if event.seconds_left is not None:
                    self._ends, self._is_at_most = time.monotonic() + event.seconds_left, event.is_at_most
                if not self._err.is_terminal:
                    self._print_status()
            elif isinstance(event, Notice):
                self._err.print(plain(event.text), soft_wrap=True)
            elif isinstance(event, Shown):
                self._live.stop()
                sys.stdout.write(event.text)
                sys.stdout.flush()
                self._show_live()
            elif isinstance(event, Ranked):
                self._live.stop()
                if self._most_hotspots:
                    show_ranking(self._ranking, event.hotspots, event.root, self._most_hotspots)
                self._show_live()
            else:
                reason = " ".join(event.verdict.reason.splitlines()[:2])[:240]
                text = plain(f"{event.candidate.message.title}: {reason}")
                self._err.print(" ", verdict_word(event.verdict.verdict), text, soft_wrap=True)
