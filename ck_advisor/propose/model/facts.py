"""What a prompt says of a hotspot beyond its source. No fact is a time, so the same source gives the same prompt."""

from dataclasses import dataclass

from ck_advisor.edits.lines import line_number
from ck_advisor.probes.cases import Target
from ck_advisor.probes.class_probes import ClassProber
from ck_advisor.probes.differences import answer_text
from ck_advisor.probes.function_probes import FunctionProber
from ck_advisor.probes.material import Material
from ck_advisor.probes.seeds import real_cases
from ck_advisor.propose.model.protocol import HotspotContext
from ck_advisor.syntax.evaluation import is_only_compile_time
from ck_advisor.traces.costs import FamilyCost, LambdaCost
from ck_advisor.traces.names import ANONYMOUS_NAMESPACE
from ck_advisor.verify.probe_plans import is_askable

_MOST_EXAMPLES = 4
_LONGEST_EXAMPLE = 900
_MOST_PARTS = 12


@dataclass(frozen=True)
class Facts:
    """`examples` pair real arguments with their results. `named_outside` must stay; `own_helpers` may go.

    Of its `uses`, the `constant_uses` are only ever evaluated by the compiler.
    """

    cost: FamilyCost
    lambdas: list[LambdaCost]
    callees: list[FamilyCost]
    examples: list[tuple[str, str]]
    uses: int
    constant_uses: int
    named_outside: list[str]
    own_helpers: list[str]


def facts_of(context: HotspotContext) -> Facts:
    survey, definitions = context.survey, context.definitions
    index = survey.index
    spans = [(each.file, each.line, line_number(each.source, each.end)) for each in definitions]
    lambdas = [c for c in survey.costs.lambdas if any(c.file == file and a <= c.line <= b for file, a, b in spans)]
    named = [index.family(name)[0] for name in dict.fromkeys(n for each in definitions for n in index.named_by(each))]
    helpers = [each for each in named if each.family != definitions[0].family]
    callees = sorted(filter(None, map(survey.cost_of, helpers)), key=lambda each: (-each.inclusive_count, each.name))
    uses = [use for use in index.uses(context.hotspot.name) if use.user]
    members = {member.name: member for each in definitions for member in each.members if member.name.isidentifier()}
    internal = [each for each in helpers if each.is_internal and not each.owner]
    return Facts(
        survey.families[context.hotspot.name],
        sorted(lambdas, key=lambda each: (each.line, each.column)),
        callees[:_MOST_PARTS],
        _examples(context),
        len(uses),
        sum(is_only_compile_time(use.user, use.user.position_of(use.start), index) for use in uses if use.user),
        [name for name, member in members.items() if survey.is_named_elsewhere(member, definitions)],
        [e.family for e in internal if not survey.is_named_elsewhere(e, [*definitions, *index.family(e.family)])],
    )


def _examples(context: HotspotContext) -> list[tuple[str, str]]:
    survey, definitions = context.survey, context.definitions
    samples = {each.name.replace(ANONYMOUS_NAMESPACE, ""): each.samples for each in survey.costs.families}
    material = Material(survey.index, samples, definitions)
    probes = []
    for each in (d for d in definitions if is_askable(d) and (d.is_function or d.pattern is None)):
        target = Target(each)
        prober = (
            FunctionProber(target, material, False)
            if each.is_function
            else ClassProber(target, material, lambda _: False)
        )
        probes += [prober.probes(case, False)[0] for case in real_cases(target, material)]
    probes = sorted(dict.fromkeys(probes), key=lambda probe: len(probe.title))[: 3 * _MOST_EXAMPLES]
    pairs = zip(probes, survey.ask(probes), strict=True)
    answered = [(probe.title, answer_text(probe, answer)) for probe, answer in pairs if answer.is_informative]
    real = [(each, "") for each in sorted(survey.families[context.hotspot.name].samples, key=len)[:1]]
    chosen = answered[:: len(answered) // _MOST_EXAMPLES + 1] or real
    return [
        (title[:_LONGEST_EXAMPLE] + ("…" if len(title) > _LONGEST_EXAMPLE else ""), result) for title, result in chosen
    ]
