"""What an idiom is: the ways to compute one thing, each as a Python model and as flat C++."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.shapes import Shape
from ck_advisor.propose.rules.shared import Shared


class Undefined(Exception):
    """A model's answer where its flat form is a hard error."""


class Yields(Enum):
    POSITIONS = auto()  # a list of positions among the items
    VALUES = auto()
    ELEMENTS = auto()  # a list of types, which the flat form spells itself
    POSITION = auto()
    NUMBER = auto()


@dataclass(frozen=True)
class Items:
    """How a flat form names one row: by parameters, the last of which is a pack."""

    names: Sequence[str]
    holds_types: bool
    kind: str

    def each(self, form: str = "{}") -> str:
        return ", ".join(form.format(name) for name in self.names) + "..."

    @property
    def count(self) -> str:
        return (f"{len(self.names) - 1} + " if len(self.names) > 1 else "") + f"sizeof...({self.names[-1]})"


@dataclass(frozen=True)
class Names:
    """The template's parameters by role, and what else a flat form may use. `kind` is its result's value type."""

    rows: Sequence[Items]
    numbers: Sequence[str]
    functors: Sequence[str]
    metafunction: str
    element: str
    kind: str
    shared: Shared
    may_fold: bool
    wants_bools: bool

    def truth(self, call: str) -> str:
        return f"truth({call})" if self.wants_bools else f"static_cast<bool>({call})"


@dataclass(frozen=True)
class Code:
    """`steps` fill the table `out`, or return a number; they may use `count`, and `items` for a row of values.

    Without steps, a list has `size` items, `each` of them in terms of the position `Ks`, and a number is `each`.
    `checks` are conditions with their messages, and `helper` is a member template. One that `joins` lists starts
    from `joined<>`. `each` may name the type `later` as `Later`, so that an empty list asks nothing of it.
    """

    steps: str = ""
    size: str = "computed.size"
    each: str = "computed.at[Ks]"
    checks: tuple[tuple[str, str], ...] = ()
    helper: str = ""
    returns: str = ""
    joins: bool = False
    later: str = ""


@dataclass(frozen=True)
class Variant:
    """It works on the shape's `row`. Where it `takes_both`, the other row is no accumulator."""

    yields: Yields
    model: Callable[[Inputs], Sequence[int] | int]
    code: Callable[[Names], Code]
    row: int = 0
    takes_both: bool = False


@dataclass(frozen=True)
class Idiom:
    """`verb` opens a title such as "Sort sequence_sort". `means` says what the flat form works with."""

    name: str
    verb: str
    means: str
    description: str
    before: str
    after: str
    variants: Callable[[Shape], Iterable[Variant]]
