"""Builds the prompt for a hotspot from the template files, within a budget of tokens."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import jinja2
import jinja2.sandbox

from ck_advisor.errors import InputError
from ck_advisor.propose.model.excerpts import Excerpt, apart, essential, optional
from ck_advisor.propose.model.facts import Facts, facts_of
from ck_advisor.propose.model.protocol import Attempt, HotspotContext
from ck_advisor.propose.model.tokens import TokenCounter
from ck_advisor.session.survey import Survey

_PACKAGE = Path(__file__).parents[2]
# In a wheel the prompts lie inside the package; in a checkout, beside it.
_OWN_FOLDERS = [_PACKAGE / "prompts", _PACKAGE.parent / "prompts"]
_SYSTEM, _HOTSPOT, _TOOLS = "system.md.jinja", "hotspot.md.jinja", "tools.md.jinja"
_ATTEMPTS_SHARE = 0.25
_TOKENS_AROUND_AN_EXCERPT = 40
_LONGEST_REASON = 3000


class TooLong(Exception):
    """The template alone exceeds the budget."""


@dataclass(frozen=True)
class Prompt:
    """`excerpts` are what a reply may edit, by their ids. `round` counts from 1."""

    hotspot: str
    round: int
    system: str
    user: str
    excerpts: Mapping[str, Excerpt]
    tokens: int

    @property
    def text(self) -> str:
        return f"{self.system}\n\n{self.user}\n"


class Prompter:
    """A file in `folder` replaces the built-in one of its name. `digest` is the hash of the files in use."""

    def __init__(self, folder: Path | None, counter: TokenCounter, most_tokens: int) -> None:
        if folder and not any((folder / name).is_file() for name in (_SYSTEM, _HOTSPOT, _TOOLS, "craft.md.jinja")):
            own = next(filter(Path.is_dir, _OWN_FOLDERS))
            raise InputError(
                f"--prompts {folder} has neither {_SYSTEM} nor another prompt file.", f"Start from those in {own}."
            )
        loader = jinja2.FileSystemLoader([*filter(None, [folder]), *_OWN_FOLDERS], encoding="utf-8-sig")
        self._environment = jinja2.sandbox.SandboxedEnvironment(
            loader=loader, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
        )
        self._environment.filters["fenced"] = _fenced
        self._counter, self._most_tokens = counter, most_tokens
        self._material = lru_cache(maxsize=64)(self._gather)
        try:
            names = [name for name in loader.list_templates() if name.endswith(".jinja")]
            sources = [(name, loader.get_source(self._environment, name)[0]) for name in names]
            for name in names:
                self._environment.get_template(name)
        except (jinja2.TemplateError, UnicodeError) as error:
            raise _faulty(error) from error
        self.digest = hashlib.sha256(repr(sources).encode()).hexdigest()[:16]

    def prompt(self, context: HotspotContext, attempts: Sequence[Attempt]) -> Prompt:
        """The excerpts do not depend on the attempts, so their ids hold from round to round. Raises TooLong."""
        facts, excerpts = self._material(context)
        number = 1 + max((each.round for each in attempts), default=0)
        shown = list(attempts)
        while (prompt := self._render(context, facts, excerpts, shown, number)).tokens > self._most_tokens and shown:
            del shown[0]
        if attempts and not shown:
            raise TooLong("the last attempt does not fit in the prompt beside the template; raise --context-tokens")
        return prompt

    def for_tools(self, survey: Survey | None, is_portable: bool = False) -> str:
        """The instructions for a model that has the tools. Without a survey, they hold for any project."""
        unknown = {"compiler": "", "standard": 17, "limits_folds": True, "is_hip": False, "portable": is_portable}
        return self._filled(_TOOLS, _dialect(survey) if survey else unknown)

    def _filled(self, template: str, values: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(template).render(values).strip()
        except jinja2.TemplateError as error:
            raise _faulty(error) from error

    def count(self, text: str) -> int:
        return self._counter.count(text)

    def _gather(self, context: HotspotContext) -> tuple[Facts, list[Excerpt]]:
        facts, excerpts = facts_of(context), essential(context)
        used = self._render(context, facts, excerpts, (), 1).tokens
        if used > self._most_tokens:
            about = "about " if self._counter.is_estimate else ""
            raise TooLong(f"its prompt needs {about}{used:,} tokens, and --context-tokens is {self._most_tokens:,}")
        for each in optional(context):
            if apart([each], excerpts):
                size = self._counter.count(each.text + each.file) + _TOKENS_AROUND_AN_EXCERPT
                if used + size <= (1 - _ATTEMPTS_SHARE) * self._most_tokens:
                    excerpts.append(each)
                    used += size
        return facts, excerpts

    def _render(
        self,
        context: HotspotContext,
        facts: Facts,
        excerpts: Sequence[Excerpt],
        attempts: Sequence[Attempt],
        number: int,
    ) -> Prompt:
        survey = context.survey
        snapshot = survey.index.snapshot
        counts: Counter[str] = Counter()
        by_id = {}
        for each in excerpts:
            counts[each.role[0]] += 1
            by_id[f"{each.role[0].upper()}{counts[each.role[0]]}"] = each
        values = {
            "name": context.hotspot.name,
            "facts": facts,
            "all_instantiations": survey.costs.instantiations,
            **_dialect(survey),
            "excerpts": [
                {"id": name, "role": each.role, "file": snapshot.relative(each.file), "line": each.line}
                | {"note": each.note, "text": each.text, "is_editable": survey.may_edit(each.file)}
                for name, each in sorted(by_id.items(), key=lambda item: (item[1].file, item[1].start))
            ],
            "attempts": [
                {"by": each.origin, "text": each.text, "outcome": each.outcome}
                | {"reason": each.reason.replace(snapshot.root + "/", "")[:_LONGEST_REASON]}
                for each in attempts
            ],
        }
        system, user = self._filled(_SYSTEM, values), self._filled(_HOTSPOT, values)
        return Prompt(context.hotspot.name, number, system, user, by_id, self._counter.count(system + user))


def _dialect(survey: Survey) -> dict[str, object]:
    pass_ = survey.dialect.pass_
    return {
        "compiler": pass_.compiler.name,
        "standard": survey.dialect.standard,
        "limits_folds": survey.dialect.standard >= 17 and not survey.dialect.folds_long_packs,
        "is_hip": bool(pass_.side),
        "portable": survey.is_portable,
        "warnings": list(dict.fromkeys(f for f, *_ in pass_.options if f.startswith("-W") and "," not in f)),
    }


def _fenced(text: str, language: str = "") -> str:
    """The fence is longer than any in the text, which so stays text."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _faulty(error: Exception) -> InputError:
    place = f" at {error.filename}:{error.lineno}" if isinstance(error, jinja2.TemplateSyntaxError) else ""
    return InputError(f"A prompt file cannot be used{place}: {error}.", "Mend it, or leave out --prompts.")
