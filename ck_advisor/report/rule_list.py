"""The list of rules and idioms."""

import textwrap
from collections.abc import Sequence

from rich.console import Console

from ck_advisor.propose.rules.rule import Listed
from ck_advisor.report.terminal import plain
from ck_advisor.store.json_text import as_json

_FIELDS = ("name", "kind", "description", "before", "after")


def rules_as_json(rules: Sequence[Listed]) -> bytes:
    return as_json([{field: getattr(rule, field) for field in _FIELDS} for rule in rules])


def show_rules(console: Console, rules: Sequence[Listed]) -> None:
    for rule in rules:
        console.print(plain(rule.name, "bold"), plain(f"({rule.kind})", "dim"))
        console.print(plain(f"  {rule.description}"), soft_wrap=True)
        console.print(plain(textwrap.indent(rule.before, "  - "), "red"), soft_wrap=True)
        console.print(plain(textwrap.indent(rule.after, "  + ") + "\n", "green"), soft_wrap=True)
