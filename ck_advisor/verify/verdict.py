"""What the gates found."""

from enum import StrEnum

import msgspec

from ck_advisor.compiler.process import Outcome
from ck_advisor.compiler.stage import trim_diagnostics


class Kind(StrEnum):
    """In order: the first that fits wins."""

    BROKEN = "broken"
    CHANGED = "changed"
    SLOWER = "slower"
    NO_GAIN = "no-gain"
    LIGHTER = "lighter"
    FASTER = "faster"
    EQUIVALENT = "equivalent"
    TESTED = "tested"

    @property
    def is_gain(self) -> bool:
        return self in (Kind.LIGHTER, Kind.FASTER)

    @property
    def is_wrong(self) -> bool:
        return self in (Kind.BROKEN, Kind.CHANGED)

    @property
    def holds(self) -> bool:
        """Whether the change meets its goal, which is speed or tidiness."""
        return self.is_gain or self in (Kind.EQUIVALENT, Kind.TESTED)


class Gate(StrEnum):
    COMPILES = "compiles"
    WORK = "work"
    PROBES = "probes"
    CODE = "code"
    TOKENS = "tokens"
    KERNELS = "kernels"
    PROGRAM = "program"
    TIME = "time"


class Failure(msgspec.Struct, frozen=True):
    """Where a change was refused: the gate, the pass, the forced branch if any, and the families at fault if known."""

    gate: Gate
    pass_: str = msgspec.field(name="pass")
    branch: str = ""
    families: tuple[str, ...] = ()


class Refusal(Exception):
    """A gate's no."""

    def __init__(self, kind: Kind, reason: str, failure: Failure | None = None) -> None:
        super().__init__(kind, reason)
        self.kind, self.failure = kind, failure
        self.reason = reason.encode(errors="replace").decode()  # it may quote source that is not UTF-8

    @classmethod
    def broken(cls, problem: str, outcome: Outcome, failure: Failure | None = None) -> "Refusal":
        return cls(Kind.BROKEN, f"{problem}:\n{trim_diagnostics(outcome.diagnostics)}", failure)


class Work(msgspec.Struct, frozen=True):
    """The counts of one pass, which repeat exactly. The instructions of its IR are 0 unless they were counted."""

    pass_: str = msgspec.field(name="pass")
    instantiations_before: int
    instantiations_after: int
    bytes_before: int
    bytes_after: int
    ir_before: int = 0
    ir_after: int = 0


class Probing(msgspec.Struct, frozen=True):
    """`answered` of the probes ended in an answer; the rest failed alike. `unprobed` families had no such probe.

    A `fold_limited` family no longer takes a pack of 300, as --max-pack allows.
    A `removed` one was a helper that nothing else names.
    """

    asked: int = 0
    answered: int = 0
    compiled: int = 0
    families: tuple[str, ...] = ()
    unprobed: tuple[str, ...] = ()
    fold_limited: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class Code(msgspec.Struct, frozen=True):
    """`level` is "identical", "same when inlined" or "same effects"; for a build, "same before optimisation"."""

    pass_: str = msgspec.field(name="pass")
    level: str
    instructions_before: int
    instructions_after: int


class Timing(msgspec.Struct, frozen=True):
    """CPU time after over before, with its 95% interval. The seconds are means over the rounds.

    `by_source` has those before and after for each source.
    """

    ratio: float
    low: float
    high: float
    rounds: int
    seconds_before: float
    seconds_after: float
    passes: tuple[str, ...]
    by_source: dict[str, tuple[float, float]] = {}


class Range(msgspec.Struct, frozen=True):
    seconds: float
    low: float
    high: float


class Estimate(msgspec.Struct, frozen=True):
    """What the `sources` that include the files take, going by `basis`, and would save; and the whole build's time."""

    sources: int
    seconds_before: float
    seconds_saved: float
    basis: str
    build_before: Range | None = None
    build_after: Range | None = None


class Covered(msgspec.Struct, frozen=True):
    """A gate ran on `sources` whole sources, with this `share` of the build's cost, and on `cut_down` more.

    All of those together stand for the share `alike`: that of the sources which are most like one of them.
    """

    gate: Gate
    sources: int
    share: float
    cut_down: int
    alike: float


class BuildFigures(msgspec.Struct, frozen=True):
    """Of a change to the build, each before and after: how many `compiles` it has, the CPU seconds of the sources that
    are `changed`, its seconds on the clock at `jobs`, the usual seconds to `rebuild` one of those sources, and the
    bytes of its largest compile.

    `left_out` gives a reason by source. The `failing` sources do not compile untouched.
    """

    compiles: tuple[int, int]
    changed: tuple[float, float]
    jobs: int
    wall: tuple[float, float]
    rebuild: tuple[float, float]
    memory: tuple[int, int]
    left_out: dict[str, str] = {}
    failing: tuple[str, ...] = ()


class Verdict(msgspec.Struct, frozen=True):
    """The outcome for one pair of snapshots.

    Of the `affected` sources, which include the files, `checked` met every gate and `compiled_only` the first.
    `swept` counts the further ones that compile to the same code on every architecture.
    Of those that were `cut_down`, only some instances were compiled.
    Its `work` was counted in one compile with that of `counted_with` other changes, and is theirs too.
    """

    verdict: Kind
    reason: str
    files: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()
    compiled_only: tuple[str, ...] = ()
    affected: int = 0
    passes: tuple[str, ...] = ()
    compilers: tuple[str, ...] = ()
    flags: dict[str, str] = {}
    branches: tuple[str, ...] = ()
    work: tuple[Work, ...] = ()
    probes: Probing | None = None
    code: tuple[Code, ...] = ()
    time: Timing | None = None
    caveats: tuple[str, ...] = ()
    failure: Failure | None = None
    swept: int = 0
    estimate: Estimate | None = None
    cut_down: tuple[str, ...] = ()
    covered: tuple[Covered, ...] = ()
    counted_with: int = 0
    build: BuildFigures | None = None
