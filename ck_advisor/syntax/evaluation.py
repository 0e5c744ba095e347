"""Tells code that only the compiler evaluates from code that may run."""

from ck_advisor.syntax.bodies import free_positions, lambdas_in, statements_around
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import texts


def is_only_compile_time(user: Definition, at: int, index: Index, depth: int = 2) -> bool:
    """Whether only the compiler ever evaluates a position."""
    tokens = user.tokens
    if not user.is_function:
        return user.kind != "variable" or "constexpr" in texts(tokens)
    for start in statements_around(tokens, at):
        if not {"constexpr", "static_assert", "using"} & set(texts(tokens[start : start + 2])) - {"if"}:
            continue
        named = next((each for each in lambdas_in(tokens, start) if each.start == start + 4), None)
        if named is None or tokens[named.end].text != ";":
            return True
        calls = [place for place in free_positions(tokens, [tokens[start + 2].text]) if place >= named.end]
        if all(is_only_compile_time(user, place, index, depth) for place in calls):
            return True
    uses = index.uses(user.family) if depth and "constexpr" in texts(user.head) else []
    return bool(uses) and all(
        use.user and is_only_compile_time(use.user, use.user.position_of(use.start), index, depth - 1) for use in uses
    )
