"""The tables of an analysis. Their names and fields are public: JSON, CSV and the Python API all show them."""

import msgspec


class Cost(msgspec.Struct, gc=False):
    """`self_us` leaves out the rows nested in this one. `inclusive_us` has them, and counts recursion once."""

    name: str
    count: int = 0
    self_us: int = 0
    inclusive_us: int = 0


class Template(Cost):
    """A family. `depth` is the most of its instantiations that were open at once."""

    kind: str = ""
    depth: int = 0
    sources: int = 0
    file: str = ""
    line: int = 0


class Instantiation(Cost):
    """`repeated_us` is the inclusive time beyond one source's share."""

    kind: str = ""
    family: str = ""
    sources: int = 0
    repeated_us: int = 0


class Header(Cost):
    sources: int = 0
    repeated_us: int = 0


class Optimized(msgspec.Struct):
    """The back end's time on one family's functions, with all that was inlined there, and the pass that took most."""

    name: str
    self_us: int
    llvm_pass: str
    llvm_pass_us: int


class Times(msgspec.Struct, kw_only=True):
    total_us: int = 0
    frontend_us: int = 0
    backend_us: int = 0
    instantiation_us: int = 0
    instantiation_count: int = 0


class Subtotal(Times):
    """A source's traces, or a pass's."""

    name: str
    traces: int = 0


class File(Times):
    """One trace. `granularity_us` is its shortest event; at least `hidden_us` of instantiation left no event."""

    path: str = ""
    source: str = ""
    pass_: str = msgspec.field(default="", name="pass")
    size: int = 0
    events: int = 0
    granularity_us: int = 0
    hidden_us: int = 0


class Phase(msgspec.Struct):
    name: str
    self_us: int
    share: float


class Skipped(msgspec.Struct, frozen=True):
    path: str
    reason: str


class Frame(msgspec.Struct, array_like=True, gc=False):
    """A box of a flame graph. `parent` is an earlier frame's position, or -1."""

    parent: int
    name: str
    inclusive_us: int
    count: int = 0


class Cause(msgspec.Struct):
    """A line, a kernel or another template, with all that it was the first to ask for: the most that would go with it.

    It lies in the last row before it that has a lesser `depth`. A kernel's body is not emitted by a host pass.
    """

    name: str
    pass_: str = msgspec.field(name="pass")
    depth: int
    kind: str
    count: int
    inclusive_us: int
    is_emitted: bool


class Statistics(msgspec.Struct):
    """What only the reports show, and so is not public. The `repeated` times are self times, so they do not overlap.

    `costliest_files` gives, for each family, the path of the trace that pays most for it.
    """

    events: dict[str, int] = {}
    distinct_instantiations: int = 0
    repeated_instantiation_us: int = 0
    repeated_header_us: int = 0
    evaluation_us: int = 0
    costliest_files: dict[str, str] = {}
    template_frames: list[Frame] = []
    header_frames: list[Frame] = []


class Analysis(Times):
    """Every table has its costliest row first, but `phases` is in the compiler's order, and `causes` is a tree."""

    traces: int = 0
    skipped: list[Skipped] = []
    warnings: list[str] = []
    wall_us: int | None = None
    templates: list[Template] = []
    causes: list[Cause] = []
    instantiations: list[Instantiation] = []
    repeated: list[Instantiation] = []
    headers: list[Header] = []
    sources: list[Subtotal] = []
    passes: list[Subtotal] = []
    files: list[File] = []
    phases: list[Phase] = []
    optimizer: list[Cost] = []
    optimized: list[Optimized] = []
    statistics: Statistics = msgspec.field(default_factory=Statistics)


class Asker(msgspec.Struct):
    """What brought a family's outermost instantiations about: another family, or a file as it was parsed."""

    name: str
    kind: str
    count: int = 0
    inclusive_us: int = 0


class TemplateUse(msgspec.Struct):
    template: Template
    askers: list[Asker]
    sources: list[Cost]
    instantiations: list[Instantiation]
