"""What the user chose, and the defaults."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ck_advisor.errors import InputError
from ck_advisor.machine import usable_cores

DEFAULT_OUT = Path("ck-advisor-run")
RUN_FILE = "run.sqlite"
MOST_SOURCES = 8
MOST_TOKENS = 2_000_000


def parse_duration(text: str, flag: str = "--budget") -> float:
    """Seconds in `90s`, `30m` or `1h30m`. A bare number is refused, since its unit would be a guess."""
    part = r"(\d+(?:\.\d+)?)\s*([hms])\s*"
    seconds = sum(float(amount) * {"h": 3600, "m": 60, "s": 1}[unit] for amount, unit in re.findall(part, text))
    if not re.fullmatch(f"(?:{part})+", text.strip()) or seconds <= 0:
        raise InputError(f"{flag} {text} is not a length of time.", "Write it as 90s, 30m or 1h30m.")
    return seconds


@dataclass(frozen=True)
class BuildSettings:
    """Which build to work on, and with what. Patches stay out of what `exclude` or `protected` matches.

    `max_pack` is the user's word that no parameter pack is longer.
    """

    database: Path
    files: tuple[Path, ...] = ()
    root: Path | None = None
    compiler: str | None = None
    arch: str | None = None
    jobs: int = field(default_factory=usable_cores)
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    target: tuple[str, ...] = ()
    scheduler: str | None = None
    protected: tuple[str, ...] = ()
    max_pack: int | None = None


@dataclass(frozen=True)
class ModelSettings:
    """Whom to ask: a server's model by `name`, or a person through a folder of files."""

    name: str | None = None
    base_url: str | None = None
    export_prompts: Path | None = None
    answers: Path | None = None
    prompts: Path | None = None
    hotspots: int = 10
    rounds: int = 3
    samples: int = 1
    context_tokens: int = 32_000
    max_tokens_total: int | None = None
    timeout: float = 300.0
    dry_run: bool = False
    no_tools: bool = False

    @property
    def uses_tools(self) -> bool:
        """Samples are several replies to one prompt, which a conversation cannot have."""
        return bool(self.name) and not self.no_tools and self.samples == 1

    @property
    def is_wanted(self) -> bool:
        return bool(self.name or self.export_prompts or self.answers)

    @property
    def only_asks(self) -> bool:
        """Whether the run ends once the prompts are made."""
        return self.dry_run or self.export_prompts is not None

    def check(self) -> None:
        ways = {"--model": self.name, "--export-prompts": self.export_prompts, "--answers": self.answers}
        if len(given := [flag for flag, value in ways.items() if value]) > 1:
            raise InputError(f"{' and '.join(given)} do not go together.", "Give one of them.")
        for_a_server: dict[str, object] = {
            "--base-url": self.base_url,
            "--dry-run": self.dry_run,
            "--samples": self.samples > 1,
            "--no-tools": self.no_tools,
        }
        for_a_server |= {"--max-tokens-total": self.max_tokens_total, "--prompts": self.prompts and not given}
        for flag in (flag for flag, value in for_a_server.items() if value and not self.name):
            raise InputError(f"{flag} needs a model.", f"Name one with --model, or leave {flag} out.")


@dataclass(frozen=True)
class SearchSettings:
    """How `advise` looks for rewrites."""

    budget: float = 1800.0
    rules: bool = True
    model: ModelSettings = field(default_factory=ModelSettings)
    clang_format: str | None = None
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    portable: bool = False
    traces: Path | None = None
    emits_tests: bool = False
    is_timed: bool = True
    test: str | None = None


@dataclass(frozen=True)
class FindingSettings:
    """What `findings` looks for; with no `kinds`, for all. Patches are tried for the `top` ones of each kind."""

    kinds: tuple[str, ...] = ()
    top: int = 10
    budget: float = 1800.0
    clang_format: str | None = None


@dataclass(frozen=True)
class ReviewSettings:
    """How a review verifies. `budget` is for each task. The model is never taken from the saved run."""

    jobs: int = field(default_factory=usable_cores)
    budget: float = 1800.0
    model: ModelSettings = field(default_factory=ModelSettings)
