"""How many probes each touched template gets."""

import re
from collections.abc import Collection, Sequence

from ck_advisor.graphs import reached
from ck_advisor.syntax.tokens import texts
from ck_advisor.traces.costs import Costs
from ck_advisor.verify.touched import Touched

VARIATIONS = 480
# A function's probes are compiled to code, which makes them the slow ones. In a stack, all functions share these.
_SHARED_BY_FUNCTIONS = 1200
_LEAST_VARIATIONS = 40
# In instantiations for each call. A function that takes more gets fewer in proportion.
_USUAL_WEIGHT = 12
_FIXED = re.compile(r"#\s*(?:(?:el)?if\s+[01]\s*$|else|endif|pragma)")


class Depth:
    """One change by itself is probed in full, in every pass that tells something.

    A stack touches too many templates for that: a later pass probes only those whose text it sees differently.
    With `only`, no other family is probed. If it `takes_other_code`, a call need not be shown to do the same.
    """

    def __init__(
        self, of_stack: bool = False, only: Collection[str] | None = None, takes_other_code: bool = False
    ) -> None:
        self.of_stack, self.only, self.takes_other_code = of_stack, only, takes_other_code
        self._seen: set[object] = set()

    def variations(self, touched: Touched, families: Sequence[str], costs: Costs) -> dict[str, int]:
        """To be called for one pass after another."""
        if not self.of_stack:
            return dict.fromkeys(families, VARIATIONS)
        functions = sum(touched.first(family).is_function for family in families)
        shared = min(max(_SHARED_BY_FUNCTIONS // max(functions, 1), _LEAST_VARIATIONS), VARIATIONS)
        weights = {each.name: each.inclusive_count / each.outermost for each in costs.families}
        budgets = {}
        for family in families:
            text = _text_behind(touched, family)
            if text is None or text not in self._seen:
                lighter = min(_USUAL_WEIGHT / weights.get(family, 1), 1)
                budgets[family] = int(shared * lighter) if touched.first(family).is_function else VARIATIONS
            self._seen.add(text)
        return budgets


def _text_behind(touched: Touched, family: str) -> object:
    """Its tokens before and after, with those of the helpers that it answers for. None if macros may vary them."""
    helpers = [*touched.added, *filter(touched.is_repurposed, touched.edited)]
    families = reached([family], lambda name: touched.new.named_among(name, helpers))
    news = [each for name in families for each in touched.new.family(name)]
    if touched.macros or any(t.kind == "directive" and not _FIXED.match(t.text) for each in news for t in each.tokens):
        return None
    return tuple(texts(each.tokens) for each in (*touched.old.family(family), *news))
