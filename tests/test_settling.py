"""A stack loses the suggestions at fault and no other, with real gates."""

from ck_advisor.propose.protocol import Candidate
from ck_advisor.store.records import Judged
from ck_advisor.verify.bisection import Settling
from ck_advisor.verify.verdict import Gate, Kind, Verdict
from ck_advisor.verify.verifier import Verifier

NAMES = "abcde"
SUM = """\
template <int... Ns> struct {0} {{ static constexpr int value = 0; }};
template <int N, int... Ns> struct {0}<N, Ns...> {{ static constexpr int value = N + {0}<Ns...>::value; }};
"""


def test_each_culprit_is_found_with_the_gate_that_refused(make_project, executor):
    files = {f"{name}.hpp": SUM.format(name) for name in NAMES}
    source = "".join(f'#include "{name}.hpp"\nint use_{name} = {name}<{"0, " * 40}0>::value;\n' for name in NAMES)
    project = make_project({**files, "use.cpp": source})
    tree, passes, verifier = project.snapshot(), project.passes(), Verifier(project.build(), executor)

    def folded(name):
        fold = "(Ns - ... - 0)" if name in "bd" else "(Ns + ... + 0)"
        top = project.snapshot({f"{name}.hpp": files[f"{name}.hpp"].replace(f"{name}<Ns...>::value", fold)})
        # No family is named, so that the search has no hint to go by.
        return Judged(Candidate(name, "fold", "rule", name, "", tree.change_to(top)), Verdict(Kind.LIGHTER, ""))

    whole_checks, refused = [], []

    def check(top):
        whole_checks.append(top)
        return verifier.check(tree, top, passes, of_stack=True)

    def narrowed(refusal):
        return lambda top: verifier.recheck(tree, top, passes, refusal.failure)

    stack = Settling(tree, executor, narrowed, refused.append, print).settle([*map(folded, NAMES)], check)
    assert [each.candidate.title for each in stack.suggestions] == ["a", "c", "e"]
    assert [(each.candidate.title, each.verdict.failure.gate) for each in refused] == [
        ("b", Gate.PROBES),
        ("d", Gate.PROBES),
    ]
    assert "for d<" in refused[1].verdict.reason
    assert (stack.verdict.verdict, len(whole_checks)) == (Kind.LIGHTER, 2)
