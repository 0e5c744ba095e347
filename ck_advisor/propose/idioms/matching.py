"""Finds the variant that explains what a template was seen to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.propose.idioms.idiom import Undefined, Variant, Yields
from ck_advisor.propose.idioms.inputs import Inputs
from ck_advisor.propose.idioms.observing import Element, Listed, Observation, Result, Subject

_FEWEST_ANSWERS = 5


@dataclass(frozen=True)
class Output:
    """How a member follows from a variant's result. Positions pick from the row `source`, or stand for themselves.

    The other row may be an accumulator, which comes "before" or "after".
    """

    source: int | None = None
    frame: str = ""


@dataclass(frozen=True)
class Match:
    """`lists` has an example of each list member. It `accepts` some forms of list. `seen` is what answered."""

    subject: Subject
    variant: Variant
    outputs: dict[str, Output]
    lists: dict[str, Listed]
    refuses_empty: bool
    wants_bools: bool
    accepts: frozenset[str]
    base_cases_agree: bool
    seen: Sequence[Observation]

    def answers(self, member: str) -> bool:
        return any(each.result(member) is not None for each in self.seen)

    def is_const(self, member: str, when_empty: bool) -> bool:
        """A list that was the type of a constexpr variable is const."""
        results = (each.result(member) for each in self.seen)
        lists = [each for each in results if isinstance(each, Listed)]
        return next((each for each in lists if bool(each.items) != when_empty), lists[0]).is_const

    @property
    def constant(self) -> Listed | None:
        """The integral constant that is its `type`, if that holds its `value`."""
        pairs = [(each.result("type"), each.result("value")) for each in self.seen]
        wraps = all(isinstance(kind, Listed) and kind.items == (value,) for kind, value in pairs)
        return pairs[0][0] if wraps and isinstance(pairs[0][0], Listed) else None


def _outputs(subject: Subject, variant: Variant) -> Iterator[Output]:
    rows = subject.shape.rows
    has_accumulator = len(rows) == 2 and not variant.takes_both and rows[0].holds_types == rows[1].holds_types
    frames = ("", "before", "after") if has_accumulator and variant.yields != Yields.POSITION else ("",)
    picks = variant.yields in (Yields.POSITIONS, Yields.POSITION)
    others = [at for at in range(len(rows)) if at != variant.row and not variant.takes_both]
    yield from (Output(variant.row if picks else None, frame) for frame in frames)
    yield from (Output(source) for source in (*others, None) if variant.yields == Yields.POSITIONS)


def _predicted(
    subject: Subject, variant: Variant, output: Output, inputs: Inputs
) -> tuple[int | tuple[int, ...], bool]:
    """The member's numbers, and whether they stand for types."""
    result, source = variant.model(inputs), output.source
    row = inputs.rows[source] if source is not None else None
    are_types = subject.shape.rows[source].holds_types if source is not None else variant.yields == Yields.ELEMENTS
    if isinstance(result, int):
        return result if row is None else row[result], are_types
    items = tuple(result if row is None else (row[at] for at in result))
    other = inputs.rows[1 - variant.row] if output.frame else ()
    return other + items if output.frame == "before" else items + other, are_types


def _agrees(result: Result | None, predicted: int | tuple[int, ...], are_types: bool) -> bool:
    if isinstance(result, Listed):
        return result.items == predicted and (result.holds_types == are_types or not result.items)
    return result == (Element(predicted) if are_types and isinstance(predicted, int) else predicted)


def explains(subject: Subject, variant: Variant, output: Output, member: str, seen: Sequence[Observation]) -> bool:
    """A hard error that the model does not have is allowed only where an assertion or a type can bring it back."""
    for each in seen:
        try:
            predicted = _predicted(subject, variant, output, each.inputs)
        except Undefined:
            if each.results is not None and (each.results or not each.inputs.form):
                return False
            continue
        if each.results is None or (each.inputs.form and not each.results):
            if not (each.inputs.form or each.inputs.is_unusual or _is_empty(each, variant)):
                return False
        elif not _agrees(each.result(member), *predicted):
            return False
    return True


def _is_empty(observation: Observation, variant: Variant) -> bool:
    return bool(observation.inputs.rows) and not observation.inputs.rows[variant.row]


def explained(subject: Subject, variant: Variant, seen: Sequence[Observation]) -> dict[str, Output]:
    """The members that the variant accounts for, in the definitions that are no base case."""
    general = [each for each in seen if each.is_general]
    found = {}
    for member in subject.members:
        fitting = (each for each in _outputs(subject, variant) if explains(subject, variant, each, member, general))
        if (output := next(fitting, None)) and any(each.result(member) is not None for each in seen):
            found[member] = output
    return found


def match(subject: Subject, variant: Variant, seen: Sequence[Observation]) -> Match | None:
    general = [each for each in seen if each.is_general]
    answered = [each for each in general if each.results]
    outputs = explained(subject, variant, seen)
    varied = {name for name in outputs if len({each.result(name) for each in answered}) > 1}
    outputs = {name: output for name, output in outputs.items() if name in varied}
    if not outputs or len(answered) < _FEWEST_ANSWERS:
        return None
    accepts = frozenset(each.inputs.form for each in answered)
    if any(e.results is None and e.inputs.form in accepts - {""} and _is_ordinary(e, variant) for e in general):
        return None
    empty = {each.results is None for each in general if _is_empty(each, variant) and each.inputs.form in accepts}
    if len(empty) == 2:
        return None
    plain = next(each.results or {} for each in answered if not each.inputs.form)
    lists = {name: result for name, result in plain.items() if isinstance(result, Listed)}
    bases = [each for each in seen if not each.is_general]
    agree = all(explains(subject, variant, output, name, bases) for name, output in outputs.items())
    agree &= all(each.results for each in bases) and not (True in empty and any(_is_empty(e, variant) for e in bases))
    first = next((each for each in general if each.inputs.has_numeric_functor), None)
    wants_bools = first is not None and first.results is None
    return Match(subject, variant, outputs, lists, True in empty, wants_bools, accepts, agree, answered)


def _is_ordinary(observation: Observation, variant: Variant) -> bool:
    try:
        variant.model(observation.inputs)
    except Undefined:
        return False
    return not _is_empty(observation, variant) and not observation.inputs.is_unusual
