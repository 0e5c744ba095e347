"""Turns an idiom into a rule: try each costly class template, and rewrite those that behave as the idiom does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from ck_advisor.propose.idioms.flat_form import FlatForm
from ck_advisor.propose.idioms.idiom import Idiom, Variant
from ck_advisor.propose.idioms.inputs import FIRST_TRIES, Inputs, inputs_for
from ck_advisor.propose.idioms.matching import Match, explained, match
from ck_advisor.propose.idioms.observing import Observation, Subject, likely_saving, subjects_in
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import texts


def as_rule(idiom: Idiom) -> Rule:
    rewrites = partial(_rewrites, idiom)
    return Rule(idiom.name, idiom.description, idiom.before, idiom.after, rewrites, standard=14, kind="idiom")


def _rewrites(idiom: Idiom, survey: Survey) -> Iterator[Rewrite]:
    hopeful = {
        subject: variants
        for subject, seen in _first_looks(survey).items()
        if (variants := [each for each in idiom.variants(subject.shape) if explained(subject, each, seen)])
    }
    rewritten: list[Definition] = []
    for subject, seen in _observe(survey, {each: _inputs(each) for each in hopeful}).items():
        if subject.primary in rewritten or _serves_only(subject, rewritten, survey):
            continue
        best = _best_match(subject, hopeful[subject], seen, survey)
        if best and (rewrite := _rewrite(idiom, best, survey)):
            rewritten += subject.family
            yield rewrite


def _inputs(subject: Subject) -> list[Inputs]:
    lists = (
        slot.list_type.primary.template_parameters[-1] if slot.list_type and slot.list_type.primary else slot.parameter
        for slot in subject.shape.rows
    )
    return inputs_for(subject.shape, are_truths=any(texts(each.type) == ("bool",) for each in lists))


@lru_cache(maxsize=1)
def _first_looks(survey: Survey) -> dict[Subject, list[Observation]]:
    return _observe(survey, {each: _inputs(each)[:FIRST_TRIES] for each in subjects_in(survey)})


def _observe(survey: Survey, wanted: dict[Subject, list[Inputs]]) -> dict[Subject, list[Observation]]:
    asked = [
        (subject, each, probe) for subject, row in wanted.items() for each in row if (probe := subject.probe(each))
    ]
    seen: dict[Subject, list[Observation]] = {subject: [] for subject in wanted}
    for (subject, inputs, _), answer in zip(asked, survey.ask([probe for *_, probe in asked]), strict=True):
        seen[subject].append(subject.observation(inputs, answer))
    return seen


def _serves_only(subject: Subject, users: Sequence[Definition], survey: Survey) -> bool:
    uses = survey.index.uses(subject.primary.family) if users else []
    return bool(uses) and all(use.user and {use.user, *use.user.owners} & set(users) for use in uses)


def _best_match(
    subject: Subject, variants: Sequence[Variant], seen: Sequence[Observation], survey: Survey
) -> Match | None:
    """The first of those that account for most of the members that others use."""
    matches = [found for variant in variants if (found := match(subject, variant, seen))]
    wanted = wanted_members(subject, survey) if matches else set()
    best = max(matches, key=lambda each: len(wanted & each.outputs.keys()), default=None)
    return best if best and wanted & best.outputs.keys() else None


@lru_cache(maxsize=8)
def wanted_members(subject: Subject, survey: Survey) -> set[str]:
    """The names of the members that must stay."""
    members = {**{m.name: m for each in subject.general for m in each.members}, **subject.members}
    return {
        name
        for name, member in members.items()
        if name in ("type", "value")
        or not member
        or not name.isidentifier()
        or survey.is_named_elsewhere(member, subject.family)
    }


def _rewrite(idiom: Idiom, found: Match, survey: Survey) -> Rewrite | None:
    subject = found.subject
    standard, builtin = (FlatForm(found, wanted_members(subject, survey), survey, each) for each in (False, True))
    if not (edits := standard.edits()):
        return None
    cost, name = subject.cost, subject.primary.name
    return Rewrite(
        cost,
        subject.primary.family,
        f"{idiom.verb} {name} with {idiom.means}",
        f"{name} worked its result out step by step, with instantiations for every step. Asked with sample "
        f"arguments, it gave what {idiom.means} can compute without them.",
        likely_saving(cost, subject.family),
        edits,
        builtin.edits(),
        standard.caveats,
        replaces=True,
        helpers=standard.shared.added,
    )
