"""What the user chose, and the defaults."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from ck_advisor.errors import InputError

DEFAULT_OUT = Path("ck-advisor-run")
RUN_FILE = "run.sqlite"
MOST_SOURCES = 8


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "ck-advisor"


def parse_duration(text: str) -> float:
    """Seconds in `90s`, `30m` or `1h30m`. A bare number is refused, since its unit would be a guess."""
    part = r"(\d+(?:\.\d+)?)\s*([hms])\s*"
    seconds = sum(float(amount) * {"h": 3600, "m": 60, "s": 1}[unit] for amount, unit in re.findall(part, text))
    if not re.fullmatch(f"(?:{part})+", text.strip()) or seconds <= 0:
        raise InputError(f"--budget {text} is not a length of time.", "Write it as 90s, 30m or 1h30m.")
    return seconds


@dataclass(frozen=True)
class BuildSettings:
    """Which build to work on, and with what."""

    database: Path
    files: tuple[Path, ...] = ()
    root: Path | None = None
    compiler: str | None = None
    arch: str | None = None
    jobs: int = field(default_factory=usable_cores)


@dataclass(frozen=True)
class SearchSettings:
    """How `advise` looks for rewrites."""

    budget: float = 1800.0
    rules: bool = True
    model: str | None = None
    base_url: str | None = None
    clang_format: str | None = None
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    portable: bool = False
    traces: Path | None = None
