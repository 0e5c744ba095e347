"""Screening and confirming a stack, with real gates."""

import json
import math
import time

import pytest
from projects import ENDLESS, ENDLESS_FLAGS, hooked_clang

from ck_advisor.compiler.process import Limits
from ck_advisor.compiler.timed_pair import TimedPair
from ck_advisor.events import Step
from ck_advisor.search.led import Led
from ck_advisor.session.screening import Screening
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.settings import SearchSettings
from ck_advisor.store.run_folder import open_run_folder
from ck_advisor.verify.candidate import Judged
from ck_advisor.verify.confirm import Extent, Timed
from ck_advisor.verify.gates import Gates
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.stack_timing import StackTiming
from ck_advisor.verify.timing import time_change
from ck_advisor.verify.trial import Bench, Trial
from ck_advisor.verify.verdict import Gate, Kind, Timing, Verdict, Work

SUM = """\
template <int... Ns> struct {0} {{ static constexpr int value = 0; }};
template <int N, int... Ns> struct {0}<N, Ns...> {{ static constexpr int value = N + {0}<Ns...>::value; }};
"""
RIGHT, WRONG = "(Ns + ... + 0)", "(Ns - ... - 0)"
UNTIMED = Extent(timed=Timed.NOT)


def library(names):
    source = "".join(f'#include "{name}.hpp"\nint use_{name} = {name}<{"0, " * 40}0>::value;\n' for name in names)
    return {**{f"{name}.hpp": SUM.format(name) for name in names}, "use.cpp": source}


def folded(project, name, fold=RIGHT):
    return project.candidate(name, {f"{name}.hpp": SUM.format(name).replace(f"{name}<Ns...>::value", fold)}, 40)


def screened(project, name, fold=RIGHT):
    return Judged(folded(project, name, fold), Verdict(Kind.LIGHTER, ""))


def titles(group):
    return "".join(each.candidate.message.title for each in group)


def steps(events, opening):
    return [each.text for each in events if isinstance(each, Step) and each.text.startswith(opening)]


def test_each_culprit_is_found_with_the_gate_that_refused(make_project):
    project, events = make_project(library("abcde")), []
    session = project.session(emit=events.append)
    stack = session.confirm([screened(project, n, WRONG if n in "bd" else RIGHT) for n in "abcde"], math.inf, UNTIMED)
    assert (titles(stack.suggestions), titles(session.run.refused)) == ("ace", "bd")
    assert {each.verdict.failure.gate for each in session.run.refused} == {Gate.PROBES}
    assert "for d<" in session.run.refused[1].verdict.reason
    assert (stack.verdict.verdict, steps(events, "Probing")) == (
        Kind.LIGHTER,
        ["Probing 5 rewrites", "Probing 3 rewrites"],
    )


def test_what_is_added_later_is_probed_alone_and_a_fault_there_leaves_the_rest(make_project):
    project, events = make_project(library("abcd")), []
    session, first = project.session(emit=events.append), [screened(project, name) for name in "ab"]
    asked = session.confirm(first, math.inf, UNTIMED).verdict.probes.asked
    stack = session.confirm([*first, screened(project, "c", WRONG), screened(project, "d")], math.inf, UNTIMED)
    assert steps(events, "Probing") == ["Probing 2 rewrites", "Probing 2 rewrites", "Probing 1 rewrite"]
    assert (titles(stack.suggestions), stack.verdict.probes.families) == ("abd", ("a", "b", "d"))
    assert stack.verdict.probes.asked > asked


def test_a_confirmed_rewrite_is_withdrawn_when_another_source_breaks_on_it(make_project):
    project = make_project({**library("ab"), "old.cpp": '#include "a.hpp"\n'}, "-Werror")
    use, old = json.loads((project.build_folder / "compile_commands.json").read_text())
    project.write_database([use, old | {"arguments": [*old["arguments"], "-std=c++14"]}])
    session, offered = project.session(["use.cpp"]), []
    a, b = (screened(project, name) for name in "ab")
    session.confirm([a], math.inf, UNTIMED)
    session.confirmation.on_loss = lambda: offered.append(titles(session.confirmation.confirmed.suggestions))
    others = list(session.build.units(session.build.database.entries))
    stack = session.confirm([a, b], math.inf, Extent(others, takes_all=True, timed=Timed.NOT))
    assert (titles(stack.suggestions), titles(session.run.refused), set(offered)) == ("b", "a", {""})


def test_without_time_for_all_the_lower_part_is_confirmed(make_project):
    project = make_project(library("abc"))
    session = project.session()
    session.verifier.bench.prices.note_probing([], 1, 10**6)
    extent = Extent(timed=Timed.NOT, may_stop_short=True)
    stack = session.confirm([screened(project, name) for name in "abc"], time.monotonic() + 600, extent)
    assert (titles(stack.suggestions), stack.verdict.probes.families) == ("a", ("a",))
    assert (titles(session.confirmation.stack.suggestions), session.run.refused) == ("abc", [])


def test_a_finish_that_stops_short_names_what_is_left_and_the_next_goes_on(make_project, tmp_path, monkeypatch):
    project = make_project(library("abc"))
    with open_run_folder(tmp_path / "run") as folder:
        led = Led(project.build(), SearchSettings(600, rules=False), project.executor, folder, lambda _: None)
        stack = led.begin().pushed(screened(project, name) for name in "abc")
        with monkeypatch.context() as short:
            short.setattr(Gates, "_fits", lambda *_: False)
            run, stack = led.finish(stack)
        assert (titles(run.stacked), titles(run.kept), [each.title for each in run.unchecked]) == ("a", "bc", [*"bc"])
        run, _ = led.finish(stack)
        assert (titles(run.stacked), run.kept, run.unchecked) == ("abc", [], [])


def test_an_error_counts_though_the_untouched_source_is_too_slow_to_try(make_project, monkeypatch):
    slow = '#include "a.hpp"\n#ifdef NEW\n#error\n#else\n' + ENDLESS + "#endif\n"
    project = make_project({**library("a"), "slow.cpp": slow}, ENDLESS_FLAGS)
    session = project.session(["use.cpp"])
    breaking = screened(project, "a", RIGHT + ";\n#define NEW\nstatic constexpr int other = 0")
    assert titles(session.confirm([breaking], math.inf, UNTIMED).suggestions) == "a"
    monkeypatch.setattr(Limits, "around", lambda *_: Limits(3))
    extent = Extent(list(session.build.units(session.build.database.entries)), timed=Timed.NOT)
    assert session.confirm([breaking], time.monotonic() + 600, extent).suggestions == ()
    assert "does not compile slow.cpp" in session.run.refused[0].verdict.reason


@pytest.mark.parametrize(
    ("later", "offered", "unproven", "refused"),
    [((0.5, 0.45, 0.55, 3), "ab", "", ""), ((0.95, 0.8, 1.1, 2), "a", "b", ""), ((1.3, 1.2, 1.4, 3), "a", "", "b")],
)
def test_an_offer_stays_unless_more_is_faster(make_project, monkeypatch, later, offered, unproven, refused):
    project = make_project(library("ab"))
    timings = iter(Timing(*each, 1, 1, ("use.cpp",)) for each in [(0.8, 0.75, 0.85, 3), later])
    monkeypatch.setattr("ck_advisor.verify.verifier.time_change", lambda *_: next(timings))
    session, (a, b) = project.session(), (screened(project, name) for name in "ab")
    session.confirm([a], math.inf, Extent())
    stack = session.confirm([a, b], math.inf, Extent())
    assert (stack.is_offered, titles(stack.suggestions)) == (True, offered)
    assert (titles(session.confirmation.unproven), titles(session.run.refused)) == (unproven, refused)


def test_a_source_that_never_finishes_is_named_and_the_others_are_checked(make_project, monkeypatch):
    uses = '#include "a.hpp"\n'
    project = make_project({**library("a"), "endless.cpp": uses + ENDLESS, "last.cpp": uses}, ENDLESS_FLAGS)
    session = project.session(["use.cpp"])
    session.confirm([screened(project, "a")], math.inf, UNTIMED)
    monkeypatch.setattr(Limits, "around", lambda *_: Limits(3))
    extent = Extent(list(session.build.units(session.build.database.entries)), timed=Timed.NOT)
    stack = session.confirm([screened(project, "a")], time.monotonic() + 600, extent)
    assert (titles(stack.suggestions), stack.verdict.swept) == ("a", 1)
    assert session.build.skipped["endless.cpp"].startswith("it does not finish")


@pytest.mark.parametrize(("pairs", "sources", "rounds"), [(1, [], 0), (2, ["a"], 2), (4, ["a"], 3), (7, ["a", "b"], 3)])
def test_a_deadline_in_the_timing_keeps_the_rounds_that_ended(make_project, executor, pairs, sources, rounds):
    project = make_project({"a.cpp": "", "b.cpp": ""})

    class EndsAfterSomePairs:
        submitted = 0

        def submit(self, job):
            assert isinstance(job, TimedPair)
            self.submitted += 1
            is_late = iter([False] if self.submitted > pairs else ())
            return executor.submit(job, is_over=lambda n=self.submitted: next(is_late, n > pairs))

    trial = Trial(project.snapshot(), project.snapshot({"a.cpp": "int a;"}), tuple(project.passes()))
    timing = time_change(Bench(EndsAfterSomePairs()), trial, 6)
    assert (timing and (list(timing.by_source), timing.rounds)) == (
        ([f"{n}.cpp" for n in sources], rounds) if rounds else None
    )


def test_the_greatest_savings_are_timed_alone_where_not_all_can_be(make_project):
    project = make_project({"a.cpp": ""})
    session = project.session(slow=True)
    [pass_], bench = session.passes, session.verifier.bench
    timing = StackTiming(session.verifier, session.baseline.units, math.inf, print)
    works = [Work(pass_.label, 1000, after, 1000, 1000) for after in (990, 700, 995, 900)]
    stack = [Judged(project.candidate("", {}), Verdict(Kind.LIGHTER, "", work=(each,))) for each in works]
    one = bench.on_the_clock(bench.prices.timing([pass_], 4))
    assert timing.worth_timing(stack, 2.5 * one) == [1, 3]
    assert timing.worth_timing(stack, 4.5 * one) == [1, 3, 0, 2]


def screen(project, candidates, slow):
    session = project.session(slow=slow)
    with Tools.until(math.inf, session, Stack.on(session.base)) as tools:
        return list(Screening(tools, Batch(session.passes[0], candidates)).verdicts())


def test_disjoint_candidates_share_one_compile_and_save_what_they_do_apart(make_project, tmp_path):
    log = tmp_path / "log"
    hook = f'case "$*" in *ivfsoverlay*-ftime-trace=*) echo >> "{log}";; esac'
    project = make_project(library("abcde"), compiler=hooked_clang(tmp_path, hook))
    candidates = [folded(project, name) for name in "abcde"]
    together = screen(project, candidates, slow=True)
    assert (log.read_text(), [each.verdict.counted_with for each in together]) == ("\n", [4] * 5)
    apart = screen(project, candidates, slow=False)
    assert together[0].verdict.work[0].instantiations_after == apart[-1].verdict.work[0].instantiations_after
    assert [each.own_cost.instantiations_after for each in together] == [1] * 5


def test_a_broken_or_idle_candidate_does_not_hide_among_others(make_project):
    project = make_project(library("abcde"))
    folds = {"b": "oops", "d": "d<Ns...>::value /* as it was */"}
    judged = screen(project, [folded(project, name, folds.get(name, RIGHT)) for name in "abcde"], slow=True)
    kinds = {each.candidate.message.title: each.verdict.verdict for each in judged}
    assert kinds == {"a": "lighter", "b": "broken", "c": "lighter", "d": "no-gain", "e": "lighter"}


def test_other_code_in_a_tried_source_is_found_before_anything_is_probed(make_project):
    other = '#include "b.hpp"\nint other = b<7, 2, 1>::value;\n'
    project, events = make_project({**library("ab"), "other.cpp": other}), []
    session = project.session(["use.cpp"], emit=events.append)
    extent = Extent(varied=list(session.build.units(session.build.database.entries)), timed=Timed.NOT)
    session.verifier.bench.prices.note_probing([], 1, 1000)
    stack = session.confirm([screened(project, "a"), screened(project, "b", WRONG)], math.inf, extent)
    assert (titles(stack.suggestions), steps(events, "Probing")) == ("a", ["Probing 1 rewrite"])
    assert (session.run.refused[0].verdict.failure.gate, session.run.refused[0].verdict.failure.pass_) == (
        Gate.CODE,
        "other.cpp",
    )
