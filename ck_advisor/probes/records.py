"""A question to a template, and its result."""

import msgspec

SOFT = "cka::soft"
_LONG = 64


class Question(msgspec.Struct, frozen=True):
    """`type` is a C++ type that depends on `D_`, the subject `S_` and the arguments `A_...`. Its spelling answers.

    Where `may_gain` is set, an answer in place of a soft failure is no difference.
    """

    label: str
    type: str
    may_gain: bool = False


class Probe(msgspec.Struct, frozen=True):
    """One set of arguments, put to one template.

    `types` spells `S_`, then each of `A_...`. `runs` are expressions that are instantiated and can be compiled to code.
    `length` is the longest pack or the largest value in it. `code` says what its code is good for: "same" if it
    must stay the same, "copies" if only its copies are counted, "order" if only its calls are compared, "effects"
    if only a difference in those counts, and else nothing.
    If it `folds`, a run that is a constant expression is evaluated as one: the optimiser has many ways to
    build the same value. One that `is_far_out` counts only if the old text answers it and neither meets a limit.
    `calls` is a guess at how often nested loops would call its functor.
    """

    family: str
    title: str
    namespaces: tuple[str, ...]
    types: tuple[str, ...]
    questions: tuple[Question, ...]
    runs: tuple[str, ...] = ()
    helpers: str = ""
    length: int = 0
    code: str = ""
    folds: bool = False
    is_far_out: bool = False
    calls: int = 0

    @property
    def is_long(self) -> bool:
        return self.length >= _LONG


class Trait(msgspec.Struct, frozen=True):
    """A class or variable template of `arity` types, which is specialised where the first is the stand-in `special`.

    A variable then gives `value`. A class has the `members`, and with a `value` it is an integral constant.
    With a `result_type`, it is a function without parameters.
    """

    namespaces: tuple[str, ...]
    name: str
    variable_type: str
    value: str
    file: str
    arity: int = 1
    members: tuple[str, ...] = ()
    result_type: str = ""
    is_noexcept: bool = False


class Tailoring(msgspec.Struct, frozen=True):
    """Names from a change's text that stand-ins need: an object's `methods` and `fields`, a record's static members.

    Those are its `constants`, its `predicates` of a type, its `functions`, its `member_types`, and the `scopes` that
    hold more of them.
    Each of `decoys` becomes a function beside the stand-ins, which an unqualified call of that name would find.
    If the text `catches` or has a scope guard, the stand-ins' operations may throw.
    A stand-in `hides_address` where only the new text takes one with `&`.
    """

    decoys: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    constants: tuple[str, ...] = ()
    predicates: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    catches: bool = False
    functions: tuple[str, ...] = ()
    member_types: tuple[str, ...] = ()
    scopes: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    hides_address: bool = False

    @property
    def has_records(self) -> bool:
        return any((self.constants, self.predicates, self.functions, self.member_types))


class Answer(msgspec.Struct, frozen=True):
    """A hard `error`; or `replies`, one for each question, where SOFT is a soft failure.

    `error_at` is the file and line of the first error. A call that `is_heavy` reaches a large part of the program.
    """

    replies: tuple[str, ...] = ()
    error: str = ""
    error_at: tuple[str, int] = ("", 0)
    is_heavy: bool = False

    @property
    def was_ended(self) -> bool:
        return self.error.startswith("the compile was ended")

    @property
    def ran_out_of_depth(self) -> bool:
        return "maximum depth" in self.error or "depth exceeds maximum" in self.error

    @property
    def failed_an_assertion(self) -> bool:
        return self.error.startswith(("static assertion failed", "static_assert failed"))

    @property
    def is_informative(self) -> bool:
        return any(reply != SOFT for reply in self.replies)
