"""Turns `operand op recursion` into a fold expression."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.recursion import renamed
from ck_advisor.session.dialect import Dialect
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Tokens, closing, spell, top_level, unparenthesised

_LOOSEST_FIRST = (", ? : =", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<<", "+ -", "* / %")
_BINDING = {operator: strength for strength, row in enumerate(_LOOSEST_FIRST) for operator in row.split()}
_FOLDABLE = ("||", "&&", "|", "^", "&", "+", "-", "*", "/", "%")
_COMMUTATIVE = ("||", "&&", "|", "^", "&", "+", "*")


@dataclass(frozen=True)
class Step:
    """One level of a recursion: `operand operator recursion`, or the other way round."""

    operand: Tokens
    operator: str
    recursion: Tokens
    recursion_first: bool


def _loosest(tokens: Tokens, values: Collection[str]) -> int:
    """How weakly its weakest binary operator binds."""
    outside = top_level(tokens, values)
    binary = (
        tokens[at].text
        for at in outside[1:]
        if closing(tokens, at, values) is None
        and (tokens[at - 1].kind != "mark" or tokens[at - 1].text in (")", "]", ">", "}"))
    )
    return min((_BINDING[operator] for operator in binary if operator in _BINDING), default=len(_LOOSEST_FIRST))


def read_step(expression: Tokens, recursion: Tokens, values: Collection[str]) -> Step | None:
    """None unless the recursion is one whole side of the outermost operator."""
    expression = unparenthesised(expression)
    size = len(recursion)
    if len(expression) < size + 2:
        return None
    if expression[-1] == recursion[-1]:
        step = Step(expression[: -size - 1], expression[-size - 1].text, recursion, recursion_first=False)
    elif expression[0] == recursion[0]:
        step = Step(expression[size + 1 :], expression[size].text, recursion, recursion_first=True)
    else:
        return None
    if step.operator not in (_COMMUTATIVE if step.recursion_first else _FOLDABLE):
        return None
    return step if _loosest(step.operand, values) >= _BINDING[step.operator] + step.recursion_first else None


def as_operand(tokens: Tokens, values: Collection[str]) -> str:
    """A fold's operands must be in parentheses if they hold a binary operator."""
    return spell(tokens) if _loosest(tokens, values) == len(_LOOSEST_FIRST) else f"({spell(tokens)})"


def fold(step: Step, packs: Mapping[str, str], seed: str | None, values: Collection[str], cast: str = "") -> str:
    """What the recursion computes for the rest of the pack. `packs` gives the pack that follows each head."""
    each = as_operand(renamed(step.operand, packs), values)
    operator = step.operator
    if seed is None:
        return f"({f'static_cast<{cast}>({each})' if cast else each} {operator} ...)"
    return f"({each} {operator} ... {operator} {f'static_cast<{cast}>({seed})' if cast else seed})"


def for_each(steps: Sequence[str], dialect: Dialect, user: Definition) -> list[str]:
    """Statements that evaluate the steps for each element of their pack, in order.

    A loop may be long, so where the compiler limits a fold, a braced list expands the pack.
    """
    if dialect.folds_long_packs:
        return [f"{comma_fold(steps)};"]
    name = writing.fresh_name(user, "in_order", "each")
    return [f"using {name} = int[];", f"(void){name}{{0, ({_discarded(steps)}, 0)...}};"]


def within_fold_limit(pack: str, short: str, long: str, function: Definition, offset: int | None = None) -> str:
    """A statement, indented as the body or that offset is, that takes `short` for a pack which any clang can fold."""
    text = f"// Some compilers refuse a longer fold.\n{_by_length(pack, short, long)}"
    indent = writing.indent_at(function.source, offset or (function.body or function.tokens)[0].start)
    return writing.indented(writing.in_style_of(function.owner or function, text), indent).lstrip()


def value_within_fold_limit(pack: str, short: str, long: str, member: Definition) -> str:
    """The same as an expression, for a member's initialiser."""
    choice = _by_length(pack, f"return {short};", f"return {long};")
    text = f"[] {{ // Some compilers refuse a longer fold.\n{writing.indented(choice, '    ')}\n}}()"
    return writing.indented(writing.in_style_of(member.owner or member, text), writing.indent_of(member)).lstrip()


def _by_length(pack: str, short: str, long: str) -> str:
    short, long = (writing.indented(each, "    ") for each in (short, long))
    return f"if constexpr(sizeof...({pack}) <= 256)\n{{\n{short}\n}}\nelse\n{{\n{long}\n}}"


def comma_fold(steps: Sequence[str]) -> str:
    return f"(void({steps[0]}), ...)" if len(steps) == 1 else f"(({_discarded(steps)}), ...)"


def _discarded(steps: Sequence[str]) -> str:
    """The cast keeps an overloaded comma out of it. Before a plain comma, -Wcomma knows it only in this spelling."""
    return ", ".join(f"static_cast<void>({step})" for step in steps)
