"""Builds the prompt for a hotspot. It holds no timing, so that the same source gives the same prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from ck_advisor.edits.lines import line_number, split_lines
from ck_advisor.propose.protocol import Attempt, HotspotContext
from ck_advisor.syntax.definitions import Definition

_PACKAGE = Path(__file__).parents[2]
# In a wheel the prompts lie inside the package; in a checkout, beside it.
_FOLDERS = [_PACKAGE / "prompts", _PACKAGE.parent / "prompts"]
_MOST_CONTEXT = 12_000
_MOST_EXAMPLES = 8


@dataclass(frozen=True)
class Prompt:
    """`shown` holds the files that a reply may edit, by their paths from the root."""

    system: str
    user: str
    shown: frozenset[str]


def build_prompt(context: HotspotContext, attempts: Sequence[Attempt]) -> Prompt:
    index, snapshot, pass_ = context.survey.index, context.survey.index.snapshot, context.survey.dialect.pass_

    def excerpt(definition: Definition) -> dict[str, str]:
        return {"file": snapshot.relative(definition.file), "text": definition.text().replace("\r\n", "\n")}

    named = dict.fromkeys(name for each in context.definitions for name in index.named_by(each))
    outside = [each for name in named if not name.startswith(context.hotspot.name) for each in index.family(name)]
    used: list[dict[str, str]] = []
    for each in sorted(outside, key=lambda each: each.end - each.start):
        if sum(len(other["text"]) for other in used) + each.end - each.start <= _MOST_CONTEXT:
            used.append(excerpt(each))
    uses = []
    for use in index.uses(context.hotspot.name)[:_MOST_EXAMPLES]:
        source = index.source(use.file)
        line = split_lines(source)[line_number(source, use.start) - 1]
        uses.append({"file": snapshot.relative(use.file), "text": line.decode(errors="replace").strip()[:200]})
    cost = context.survey.families.get(context.hotspot.name)
    definitions = [excerpt(each) for each in context.definitions]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDERS), trim_blocks=True, undefined=jinja2.StrictUndefined
    )
    user = environment.get_template("hotspot.md.jinja").render(
        hotspot=context.hotspot,
        compiler=pass_.compiler.name,
        standard=context.survey.dialect.standard,
        is_hip=bool(pass_.side),
        warnings=" ".join(
            dict.fromkeys(flag for flag, *_ in pass_.options if flag.startswith("-W") and "," not in flag)
        ),
        definitions=definitions,
        used=used,
        samples=[each for each in cost.samples if len(each) < 300][:_MOST_EXAMPLES] if cost else [],
        uses=uses,
        attempts=attempts,
    )
    shown = frozenset(each["file"] for each in definitions + used + uses)
    return Prompt(environment.get_template("system.md.jinja").render(), user, shown)
