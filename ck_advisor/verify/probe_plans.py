"""Decides which templates a change puts in question."""

import re
from collections.abc import Sequence

from ck_advisor.graphs import reached
from ck_advisor.probes.cases import Target
from ck_advisor.probes.function_probes import can_be_called
from ck_advisor.probes.material import Material
from ck_advisor.probes.planning import Plan
from ck_advisor.probes.records import Tailoring
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index
from ck_advisor.syntax.tokens import texts
from ck_advisor.traces.costs import Costs
from ck_advisor.traces.names import ANONYMOUS_NAMESPACE
from ck_advisor.verify.depth import VARIATIONS, Depth
from ck_advisor.verify.touched import Touched

_VARIATIONS_AT_A_DISTANCE = 40
_MOST_USERS = 8


def is_askable(definition: Definition) -> bool:
    """A plain member is asked through its class."""
    levels = [*definition.owners, definition]
    if not all(level.node.is_public for level in levels) or not all(owner.name.isidentifier() for owner in levels[:-1]):
        return False
    if definition.is_function:
        return can_be_called(definition) and definition.family != "main"
    is_named = definition.kind in ("class", "alias", "variable") and definition.name.isidentifier()
    return is_named and (bool(definition.header) or not definition.owner or definition.kind == "class")


def answering_callers(touched: Touched, family: str) -> list[str]:
    """Those that stand in for an internal function. None do unless all can be asked."""
    callers = touched.callers_in_its_place(family)
    return callers if all(any(map(is_askable, touched.old.family(each))) for each in callers) else []


def direct_families(touched: Touched) -> list[str]:
    """The edited families that can be put the same questions before and after, and the callers that answer for one."""
    members_gone = [f for f in touched.removed if touched.first(f).owner and not touched.is_scratch(f)]
    hidden = {*filter(touched.is_repurposed, touched.edited), *filter(touched.is_scratch, touched.removed)}
    callers = [each for family in touched.edited if family not in hidden for each in answering_callers(touched, family)]
    return [
        family
        for family in dict.fromkeys([*touched.edited, *members_gone, *callers])
        if any(is_askable(each) for each in touched.old.family(family))
        and not any(each.family in hidden for each in (touched.first(family), *touched.first(family).owners))
    ]


def beyond_probes(touched: Touched) -> list[str]:
    """What is edited and in plain view, yet cannot be asked: a destructor, a conversion, code outside declarations."""
    functions = [family for family in touched.edited if touched.first(family).is_function]
    public = [family for family in functions if not touched.is_scratch(family) and family != "main"]
    unaskable = [family for family in public if not any(map(is_askable, touched.old.family(family)))]
    in_view = [family for family in unaskable if all(o.node.is_public for o in touched.first(family).owners)]
    return in_view + [f"code outside declarations in {path}" for path in touched.strays]


def plans_for(touched: Touched, costs: Costs, depth: Depth, tailoring: Tailoring) -> dict[str, list[Plan]]:
    old = touched.old
    samples = _samples(touched, costs)
    direct = direct_families(touched)
    budgets = depth.variations(touched, direct, costs)
    for family in list(budgets):
        if touched.first(family).kind == "class" and touched.is_reshaped(family):
            members = (m for owner in old.family(family) for m in owner.members if m.is_function or m.header)
            budgets = {each.family: 0 for each in members if not touched.is_scratch(each.family)} | budgets
        elif touched.first(family).kind == "class":
            budgets[family] = 0
    indirect = [each for each in users_in_their_place(touched, direct) if each not in direct]
    users = depth.variations(touched, indirect, costs)
    # Where nothing can be asked itself, its users are all the evidence there is.
    farthest = _VARIATIONS_AT_A_DISTANCE if direct else max(VARIATIONS // max(len(users), 1), _VARIATIONS_AT_A_DISTANCE)
    budgets = {family: min(most, farthest) for family, most in users.items()} | budgets

    old_names = {each.name for each in old.definitions}
    new_names = frozenset(touched.new.family(family)[0].name for family in touched.added) - old_names
    gone = (touched.first(family) for family in touched.removed if touched.is_scratch(family))
    one_sided = new_names | {each.name for each in gone if each.kind == "class" and not each.owner}
    bypassed = [each for family in touched.bypassed for each in old.family(family) if each.pattern is not None]
    plans = {}
    for family, most in budgets.items():
        if depth.only is not None and not any(f"{family}::".startswith(f"{each}::") for each in depth.only):
            continue
        olds, news = old.family(family), touched.new.family(family)
        helpers = [*_helpers(old, family, touched), *_helpers(touched.new, family, touched)]
        material = Material(old, samples, list(dict.fromkeys(olds + news + helpers + bypassed)), one_sided, tailoring)
        targets = _targets(touched, family, material)
        # Long packs are slow. They show a new limit, which only a new expansion can bring.
        before, after = (sum(texts(each.tokens).count("...") for each in side) for side in (olds, news))
        with_long = most == VARIATIONS or after > before
        plans[family] = [
            Plan(Target(each), material, touched.may_vanish, most // max(len(targets) - 1, 1), with_long)
            for each in targets
        ]
    return plans


def _helpers(index: Index, family: str, touched: Touched) -> list[Definition]:
    """The touched families that it names, and that those name."""
    families = reached([family], lambda name: index.named_among(name, touched.families))
    return [each for name in families[1:] for each in index.family(name)]


def _samples(touched: Touched, costs: Costs) -> dict[str, list[str]]:
    """The real instantiations, but not those with an argument that was a helper and is gone."""
    gone = [re.escape(touched.first(family).name) for family in touched.removed if touched.is_scratch(family)]
    names_one = re.compile(rf"<.*\b(?:{'|'.join(gone)})\b" if gone else "(?!)").search
    return {
        each.name.replace(ANONYMOUS_NAMESPACE, ""): [sample for sample in each.samples if not names_one(sample)]
        for each in costs.families
    }


def users_in_their_place(touched: Touched, direct: Sequence[str]) -> list[str]:
    """Who names what cannot be asked itself: a macro, a private member, a helper with new parameters."""
    old = touched.old
    unaskable = [touched.first(family) for family in touched.edited if family not in direct]
    users = [user for macro in touched.macros for user in old.users_of(macro)]
    for definition in unaskable:
        if definition.owner is None:
            users += [use.user for use in old.uses(definition.family) if use.user]
        elif definition.is_function or not definition.node.is_public:
            users += [each for each in definition.owner.members if definition.name in texts(each.tokens)]
    askable = (user if is_askable(user) else user.owner for user in users)
    kept = (each.family for each in askable if each and is_askable(each) and touched.new.family(each.family))
    return [family for family in dict.fromkeys(kept) if not touched.is_repurposed(family)][:_MOST_USERS]


def _targets(touched: Touched, family: str, material: Material) -> list[Definition]:
    """A class's primary template. Of a function, each overload, the new ones too: they may accept more."""
    olds = [each for each in touched.old.family(family) if is_askable(each)]
    if not olds or not olds[0].is_function:
        primaries = [each for each in olds if each.pattern is None]
        by_owner = {each.owner: each for each in sorted(primaries, key=lambda each: each.body is not None)}
        return list(by_owner.values())
    news = [each for each in touched.new.family(family) if is_askable(each)]
    changed = {texts(each.tokens) for each in olds} ^ {texts(each.tokens) for each in news}
    usable = [each for each in olds + news if all(material.exists_in_both(p.type) for p in each.parameters)]
    if changed and len(olds) > 4:  # of a large overload set, only those that the change touches
        usable = [each for each in usable if texts(each.tokens) in changed]
    by_shape = {
        (
            each.owner and texts(each.owner.head),
            texts(each.header),
            *(texts(p.type) for p in each.parameters),
            each.is_const_member,
        ): each
        for each in reversed(usable)
    }
    return list(reversed(by_shape.values()))
