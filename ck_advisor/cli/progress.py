"""Shows a workflow's events: progress on standard error, the ranking on standard output."""

import sys
import threading
import time

from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from ck_advisor.events import Event, Notice, Ranked, Shown, Step
from ck_advisor.figures import clock
from ck_advisor.report.terminal import make_console, plain, show_ranking, verdict_word


class Progress:
    """A live line on a terminal, and plain lines elsewhere."""

    def __init__(self, most_hotspots: int = 10, keeps_output_clear: bool = False) -> None:
        self.out, self._err = make_console(), make_console(stderr=True)
        self._ranking = self._err if keeps_output_clear else self.out
        self._lock = threading.Lock()
        self._most_hotspots = most_hotspots
        self._started = time.monotonic()
        self._step, self._ends = "Starting", 0.0
        self._spinner = Spinner("dots")
        self._live = Live(
            console=self._err, get_renderable=self._line, transient=True, redirect_stdout=False, refresh_per_second=4
        )

    def __enter__(self) -> "Progress":
        self._show_live()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def _show_live(self) -> None:
        if self._err.is_terminal:
            self._live.start()

    def _status(self) -> Text:
        now = time.monotonic()
        left = f", about {clock(self._ends - now)} left" if self._ends > now else ""
        return plain(f"[{clock(now - self._started)}{left}] {self._step}")

    def _line(self) -> Spinner:
        self._spinner.update(text=self._status())
        return self._spinner

    def __call__(self, event: Event) -> None:
        with self._lock:
            self._show(event)

    def _show(self, event: Event) -> None:
        if isinstance(event, Step):
            self._step = event.text
            if event.seconds_left is not None:
                self._ends = time.monotonic() + event.seconds_left
            if not self._err.is_terminal:
                self._err.print(self._status(), soft_wrap=True)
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
            self._err.print(
                " ", verdict_word(event.verdict.verdict), plain(f"{event.candidate.title}: {reason}"), soft_wrap=True
            )
