"""Every rule and idiom."""

from collections.abc import Collection

from ck_advisor.errors import InputError
from ck_advisor.propose.build.kinds import BUILD_KINDS
from ck_advisor.propose.idioms import concatenate, find, generate, index, inverse, reduce, reverse, scan, sort, unique
from ck_advisor.propose.idioms import filter as filter_
from ck_advisor.propose.idioms.recognising import as_rule
from ck_advisor.propose.kernel_bodies import KERNEL_BODY
from ck_advisor.propose.rules import (
    builtin_traits,
    class_fold,
    comma_fold,
    constant_value,
    direct_apply,
    flat_loop,
    forward_cast,
    forwarding,
    function_fold,
    hoisting,
    index_expansion,
    loop_expansion,
    loop_fold,
    loop_layer,
    named_functor,
    plain_loop,
    type_arithmetic,
    type_lookup,
    value_function,
)
from ck_advisor.propose.rules.rule import Listed, Rule

_SHAPES = (
    *(builtin_traits, forwarding, plain_loop, loop_layer, loop_expansion, loop_fold, index_expansion, named_functor),
    *(type_lookup, constant_value, forward_cast, class_fold, function_fold, direct_apply, comma_fold),
    *(flat_loop, hoisting, type_arithmetic, value_function),
)
_BEHAVIOURS = (generate, index, concatenate, reverse, reduce, scan, filter_, find, sort, unique, inverse)
# A rule that edits a template in place comes before an idiom that would replace it.
RULES: tuple[Rule, ...] = (*(each.RULE for each in _SHAPES), *(as_rule(each.IDIOM) for each in _BEHAVIOURS))


def chosen_rules(only: Collection[str] = (), skip: Collection[str] = ()) -> list[Listed]:
    every = (*BUILD_KINDS, KERNEL_BODY, *RULES)
    known = [rule.name for rule in every]
    if unknown := [name for name in (*only, *skip) if name not in known]:
        raise InputError(f"There is no rule called {unknown[0]!r}.", f"Choose among: {', '.join(known)}.")
    return [rule for rule in every if (not only or rule.name in only) and rule.name not in skip]
