"""Patches from eval/patches that the verifier has misjudged, one for each kind of slip or false refusal."""

from pathlib import Path

import pytest

from ck_advisor.verify import probes
from ck_advisor.verify.verifier import Verifier

pytestmark = pytest.mark.slow

FOUR_OBJECTS = ", ".join(["object<value>&"] * 4) + ")"
# A part of the title of the probes that show the slip, and what the refusal then says.
SLIPS = {
    "4/wrong-actor-remote-protocol": ("special<", "::where was 0 and is now 1"),
    "4/wrong-deadline-scheduler-next-task": ("special<", "::next was special<0> and is now special<1>"),
    "4/wrong-derivative-rule-lookup": ("no_rule>", "now is a hard error"),
    "4/wrong-force-accumulator": (f"Vec3&{', functor<anything>&' * 4})", "hands on the value"),
    "4/wrong-instruction-selector": (f"Node&{', const object<anything>&' * 5})", "with other values"),
    "4/wrong-queue-frame-size": ("string_view", "was 168 and is now 180"),
    "5/wrong-role-permission-grants": ("role<::keyring::role<", "::type was std::integral_constant<bool, true>"),
    "6/wrong-coupon-schedule": ("2147483647", "now is a hard error"),
    "6/wrong-irq-priority": ("Irq<0, -93>", "::type was mcu::Irq<"),
    "6/wrong-tensor-strides": ("2048", "::value was 8589934592 and is now 0"),
    "7/wrong-gear-train": ("Mesh<6, 6>", "now is a hard error"),
    "7/wrong-header-checksum": ("65535", "::value was 1 and is now 0"),
    "7/wrong-target-fingerprint": ("const value&", "argument-dependent lookup no longer finds"),
    "9/wrong-session": ("risky<", "its noexcept was false and is now true"),
    "11/wrong-guard-lifetime": (FOUR_OBJECTS, "throws"),
    "20/wrong-mask-shift-in-int": ("31", "was 2147483650 and is now -2147483646"),
    "20/wrong-swap-loses-adl": ("row<value>", "beside an argument's type would be found"),
    "25/wrong-lock-all": (FOUR_OBJECTS, "throws"),
    "26/wrong-sorted-keys": ("-2147483648", "::type was std::integral_constant<bool, true>"),
    "27/wrong-add-to-counter": ("with one object", "after other writes"),
    "27/wrong-flush-pinned-pages": (FOUR_OBJECTS, "after other writes"),
    "27/wrong-histogram-bin-edges": ("-2000000000", "now is a hard error"),
    "27/wrong-static-element-count": ("18446744073709551615", "::value was 0 and is now -1"),
    "28/wrong-state-transition-target": ("-1>", "::value was -1 and is now 1"),
    "29/wrong-append-log-fields": ("const value&", "beside an argument's type would be found"),
    "29/wrong-shift-delay-line": ("drained", "after other writes"),
    "31/wrong-keys-ascending": ("unsigned long long", "::value was 1 and is now 0"),
    "31/wrong-pack-flag-bits": ("const int&, …", "zeros and a last 1 was 0 and is now 1"),
    "31/wrong-post-ledger-entries": ("that object's own", "after other writes"),
    "31/wrong-run-shutdown-hooks": (FOUR_OBJECTS, "where the old one hands on an object"),
}
# The sources are made large enough to be timed, which these tests do not need.
SMALLER_USES = {
    "24/right-modular-horner": ("check<64>() && check<100>() && check<128>() && check<200>()", "check<20>()"),
    "27/right-token-is-one-of": ("<170>", "<30>"),
}


@pytest.fixture
def blind_case(make_project, monkeypatch):
    """Gives the project, and the patched header."""
    # These sources are small, but slow to inline, so their probes are compiled without them, as a large one's are.
    monkeypatch.setattr(probes, "_MANY_INSTANTIATIONS", 0)

    def make(name):
        case = Path(__file__).parents[1] / "eval/patches" / name
        source = (case / "main.cpp").read_text().replace(*SMALLER_USES.get(name, ("", "")))
        files = {"lib.hpp": (case / "before.hpp").read_text(), "use.cpp": source}
        return make_project(files, (case / "flags").read_text()), (case / "after.hpp").read_text()

    return make


def ask_only(monkeypatch, is_wanted):
    """Of the probes that are planned. The others take most of the time, and eval/blind_patches.py asks them."""
    waves = probes._waves
    monkeypatch.setattr(probes, "_waves", lambda plan: waves({f: tuple(filter(is_wanted, plan[f])) for f in plan}))


@pytest.fixture
def short_packs(monkeypatch):
    ask_only(monkeypatch, lambda probe: not probe.is_long)


@pytest.mark.every_probe
@pytest.mark.parametrize("name", SLIPS)
def test_a_planned_probe_shows_the_slip(blind_case, monkeypatch, name):
    title, words = SLIPS[name]
    ask_only(monkeypatch, lambda probe: title in probe.title)
    project, after = blind_case(name)
    verdict = project.check({"lib.hpp": after})
    assert (verdict.verdict, verdict.reason.startswith("a probe differs")) == ("changed", True), verdict.reason
    assert words in verdict.reason


@pytest.mark.parametrize("name", ["1/right-log-record-fields", "2/right-horner-polynomial"])
def test_other_registers_or_a_loop_in_the_user_s_own_source_are_no_difference(blind_case, name):
    project, after = blind_case(name)
    before, right = project.snapshot(), project.snapshot({"lib.hpp": after})
    wrong = after.replace("acc * x + c[i]", "acc * x - c[i]").replace("put(out, fields)", "put(out, sizeof(fields))")
    compare = Verifier(project.build(), project.executor).compare
    verdict = compare(before, right, project.passes(), ())
    assert (verdict.verdict, verdict.code[0].level) == ("lighter", "same when inlined"), verdict.reason
    refusal = compare(before, project.snapshot({"lib.hpp": wrong}), project.passes(), ())
    assert (refusal.verdict, "_Z" in refusal.reason, "%" in refusal.reason) == ("changed", False, False)


@pytest.mark.parametrize("name", ["24/right-lexer-span", "24/right-opcode-dispatch", "27/right-token-is-one-of"])
def test_what_no_input_can_turn_or_is_only_computed_ahead_refuses_nothing(blind_case, short_packs, name):
    project, after = blind_case(name)
    verdict = project.check({"lib.hpp": after})
    assert verdict.verdict == "lighter", verdict.reason


@pytest.mark.parametrize(
    ("name", "caller"), [("8/right-firewall", "fw::admits"), ("24/right-modular-horner", "poly::evaluate")]
)
def test_an_internal_function_need_take_only_what_its_caller_passes(blind_case, name, caller):
    project, after = blind_case(name)
    verdict = project.check({"lib.hpp": after})
    assert (verdict.verdict, caller in verdict.probes.families) == ("lighter", True), verdict.reason
