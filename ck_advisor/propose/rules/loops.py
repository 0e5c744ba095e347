"""Finds the calls of compile-time loop helpers, by asking each helper which indices it visits."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ck_advisor.edits.lines import line_number
from ck_advisor.probes.records import Probe, Question
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.bodies import Lambda, lambdas_in
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import qualified_name
from ck_advisor.syntax.tokens import Tokens, closing, lex, spell, split, texts
from ck_advisor.traces.costs import FamilyCost, LambdaCost

# By the number of template arguments: what to try, and the indices that a loop would visit.
_TRIALS = {1: ("3", (0, 1, 2)), 2: ("2, 5", (2, 3, 4)), 3: ("1, 7, 2", (1, 3, 5))}
_RECORDING = (
    "struct recorder { long long* seen; template <class I> CKA_ANY constexpr void operator()(I) const "
    "{ *seen = *seen * 10 + I::value + 1; } }; template <class D_> CKA_ANY static constexpr long long visited() "
    "{ long long seen = 0; %s(::cka::defer<D_, recorder>{&seen}); return seen; }"
)


@dataclass(frozen=True, eq=False)
class LambdaSite:
    """A lambda among a function's tokens, with what the trace says of the templates that it is handed to."""

    function: Definition
    function_cost: FamilyCost
    closure: Lambda
    cost: LambdaCost


@dataclass(frozen=True, eq=False)
class Loop:
    """`helper<bounds>suffix(lambda)`, at positions [start, end) of the function's tokens."""

    site: LambdaSite
    start: int
    end: int
    helper: Definition
    bounds: list[Tokens]
    suffix: Tokens

    @property
    def index(self) -> str:
        return self.site.closure.parameters[0][-1].text

    @property
    def range(self) -> tuple[Tokens, Tokens, Tokens]:
        """The first index, the one past the last, and the step."""
        bounds = ([lex("0")] if len(self.bounds) == 1 else []) + self.bounds + [lex("1")]
        return bounds[0], bounds[1], bounds[2]


@lru_cache(maxsize=1)
def lambda_sites(survey: Survey) -> list[LambdaSite]:
    """Those in functions that may be edited."""
    sites = []
    for cost in sorted(survey.costs.lambdas, key=lambda each: (each.file, each.line, each.column)):
        functions = [each for each in survey.index.in_file(cost.file) if each.is_function]
        if not functions or not survey.may_edit(cost.file):
            continue
        source = functions[0].source
        line_start = len(source) - len(source.split(b"\n", cost.line - 1)[-1])
        offset = line_start + cost.column - 1
        function = next((each for each in functions if each.node.start <= offset < each.node.end), None)
        function_cost = function and survey.cost_of(function)
        if not function or not function_cost or function.is_from_macro or line_number(source, offset) != cost.line:
            continue
        at = next((at for at, token in enumerate(function.tokens) if token.start == offset), 0)
        closure = next(lambdas_in(function.tokens, at), None)
        if closure and closure.start == at:
            sites.append(LambdaSite(function, function_cost, closure, cost))
    return sites


@lru_cache(maxsize=1)
def loops_in(survey: Survey) -> list[Loop]:
    shaped = list(_shaped_like_loops(survey)) if survey.dialect.standard >= 14 else []
    answers = survey.ask([_probe(loop) for loop in shaped])
    return [loop for loop, answer in zip(shaped, answers, strict=True) if answer.replies == (_expected(loop),)]


def _shaped_like_loops(survey: Survey) -> Iterator[Loop]:
    for site in lambda_sites(survey):
        tokens, closure = site.function.tokens, site.closure
        is_sole_argument = tokens[closure.start - 1].text == "(" and tokens[closure.end].text == ")"
        if not is_sole_argument or [texts(each[:-1]) for each in closure.parameters] != [("auto",)]:
            continue
        call = closure.start - 1
        has_suffix = texts(tokens[call - 2 : call]) in (("{", "}"), ("(", ")")) or tokens[call - 2].text == "::"
        closer = call - 1 - 2 * has_suffix
        openers = (at for at in range(closer, max(closer - 60, 0), -1) if tokens[at].text == "<")
        opener = next((at for at in openers if closing(tokens, at, site.function.values) == closer), None)
        if opener is None:
            continue
        parts = qualified_name(tokens, opener - 1)
        family = survey.index.resolve(parts, site.function) if parts[0] else []
        bounds = split(tokens[opener + 1 : closer], ",", site.function.values)
        if family and not family[0].owner and len(bounds) in _TRIALS:
            helper = survey.index.primary(family[0].family) or family[0]
            yield Loop(site, opener - 2 * len(parts) + 1, closure.end + 1, helper, bounds, tokens[closer + 1 : call])


def _probe(loop: Loop) -> Probe:
    call = f"::{loop.helper.family}<{_TRIALS[len(loop.bounds)][0]}>{spell(loop.suffix)}"
    question = Question("the indices", "::cka::number<visited<D_>()>")
    return Probe(loop.helper.family, call, (), ("void",), (question,), helpers=_RECORDING % call)


def _expected(loop: Loop) -> str:
    return f"cka::number<{''.join(str(index + 1) for index in _TRIALS[len(loop.bounds)][1])}>"
