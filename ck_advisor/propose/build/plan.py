"""Which sources are united, and which share a precompiled header. It gives way wherever the gates find a fault."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.propose.build.headers import FEWEST_USERS, SHARES, Compile, Headers
from ck_advisor.propose.build.parts import Part
from ck_advisor.verify.build.check import BuildCheck, Fault
from ck_advisor.verify.build.same_program import Blame

# Editing one source compiles its whole batch again. So it is longer than usual only where its sources are quick.
_USUAL_BATCH, _LARGEST_BATCH, _QUICK_SECONDS = 12, 32, 15
_TRIES_AT_A_HEADER = 7


@dataclass(eq=False)
class Sharing:
    """The `host` compiles the header, and the other `parts` use its copy. It `is_tried` once a few users pass.

    If it `has_additions`, they came after that.
    """

    header: Header
    host: Part
    parts: list[Part]
    users: set[Pass]
    is_lenient: bool
    has_macros: bool
    holder: Holder | None = None
    implementation: Holder | None = None
    is_tried: bool = False
    has_additions: bool = False


class Plan:
    """`apart` gives the reason for each source that joins no batch, and `without` for one that takes no header.

    The header of the `kept_plain` parts takes no additions. `begun` gives a sharing whose header defines
    those macros first, or None if no file may be added for it.
    """

    def __init__(self, parts: Sequence[Part], headers: Headers, check: BuildCheck, precompiles: bool) -> None:
        self._parts, self.headers, self._check = parts, headers, check
        self.batches: dict[Part, list[Compile]] = {part: [] for part in parts}
        self.sharings: list[Sharing] = []
        self.apart: dict[Pass, str] = {}
        self.without: dict[Pass, str] = {}
        self._tries = dict.fromkeys(parts, _TRIES_AT_A_HEADER if precompiles else 0)
        # GCC loads all of a precompiled header, and clang only what is used.
        self._shares = {part: SHARES[0 if part.plainest.compiler.is_clang else 1] for part in parts}
        self._refused: dict[Pass, str] = {}
        self._waiting: dict[Part, list[Pass]] = {}
        self.kept_plain: set[Part] = set()
        self.begun: Callable[[Sharing, Sequence[str]], Sharing | None] = lambda own, macros: None if macros else own

    def unite(self, jobs: int, risks: Callable[[Part], Mapping[Pass, str]]) -> None:
        """In their target's order, and in batches that are short enough to keep every core busy."""
        seconds, united = self._check.seconds, dict[str, Part]()
        longest = max(seconds(self._check.known) / jobs, *(seconds([each]) for each in self._check.known))
        for part in (part for part in self._parts if len(part.passes) > 1):
            self.apart |= risks(part)
            for pass_ in part.passes:
                if macros := self.headers.steered(pass_):
                    self.apart[pass_] = f"it sets {min(macros.values())} before an include that reads it"
                elif pass_.options != part.plainest.options:
                    self.apart[pass_] = "it has flags of its own"
            free = {each.source: each for each in part.passes if each not in self.apart}
            earlier = sorted({_sources(batch) for own in self.batches.values() for batch in own})
            shared = [tuple(map(free.pop, batch)) for batch in earlier if free.keys() >= {*batch}]
            self.apart |= {each: _in_another(united[source]) for source, each in free.items() if source in united}
            own = [each for each in free.values() if each not in self.apart]
            fewest = min(len(own) / _USUAL_BATCH, seconds(own) / _QUICK_SECONDS)
            count = math.ceil(max(len(own) / _LARGEST_BATCH, fewest, seconds(own) / longest - 0.01))
            self.batches[part] = shared + _split(own, count)
            united = {each.source: part for batch in self.batches[part] for each in batch} | united

    def precompile(self) -> None:
        """For the parts that have no header yet."""
        while True:
            groups: defaultdict[object, list[Part]] = defaultdict(list)
            for part in (p for p in self._parts if self._tries[p] and not any(p in s.parts for s in self.sharings)):
                groups[part.plainest.flags, part.kin].append(part)
            earlier = len(self.sharings)
            for sharing in filter(None, map(self._sharing, groups.values())):
                self.sharings.append(sharing)  # one by one, so that the next takes another name for its file
            if len(self.sharings) == earlier:
                return

    def steps(self) -> list[Step]:
        """Those that are not today's."""
        shared = {pass_: (own.header, own.holder, own.implementation) for own in self.sharings for pass_ in own.users}
        compiles = (each for part in self._parts for each in self._compiles(part))
        steps = (Step(each, each[0], *shared.get(each[0], ())) for each in compiles)
        return [step for step in steps if step.is_batch or step.header]

    def steps_of(self, sharing: Sharing) -> list[Step]:
        return [step for step in self.steps() if step.members[0] in sharing.users]

    def with_only(self, sharing: Sharing) -> "Plan":
        """To be written, and not changed."""
        alone = copy.copy(self)
        alone.sharings = [sharing]
        return alone

    def release(self, sharing: Sharing, blame: Blame) -> None:
        """They cannot have its additions, and may get a header without any."""
        self.kept_plain.update(part for part in sharing.parts if not blame.keys().isdisjoint(part.passes))
        sharing.users -= blame.keys()
        self._refused |= blame
        self._tidy()

    def mend(self, faults: Mapping[Step, Fault]) -> None:
        left = dict(faults)
        for sharing in list(self.sharings):
            own = self.steps_of(sharing)
            whole = [faults[step] for step in own if step in faults and len(faults[step].blame) == len(step.members)]
            unfit = {each.include for each in whole} - {""}
            tried = sum(step in faults or step in self._check.built for step in own)
            if sharing.has_additions and len(whole) > tried / 4:
                self.kept_plain.update(sharing.parts)
                self.sharings.remove(sharing)
                left = {step: fault for step, fault in left.items() if step not in own}
            elif unfit or ((sharing.is_lenient or sharing.has_macros) and len(whole) > max(tried / 4, 1)):
                self.headers.unfit |= unfit
                self.headers.keeps_macros |= set() if unfit or sharing.is_lenient else sharing.users
                stricter = next((each for each in SHARES if each > self._share_of(sharing.parts)), SHARES[-1])
                self._shares |= {} if unfit else dict.fromkeys(sharing.parts, stricter)
                self.sharings.remove(sharing)
                left = {step: fault for step, fault in left.items() if step not in own or fault not in whole}
            elif not sharing.is_tried and len(whole) == tried >= FEWEST_USERS:  # the others would fare no better
                self.sharings.remove(sharing)
                if sharing.implementation:
                    self.kept_plain.update(sharing.parts)
                    left = {step: fault for step, fault in left.items() if step not in own}
                else:
                    self._tries |= dict.fromkeys(sharing.parts, 0)
        expelled: dict[Pass, str] = {}
        for step, fault in left.items():
            if not step.is_batch:
                self._refuse(fault.blame)
            elif len(fault.blame) == len(step.members) and len({*fault.blame.values()}) == 1:  # no member in particular
                self.apart |= fault.blame
                self._halve({step.members})
            else:
                expelled |= fault.blame
        self._expel(expelled)
        self._tidy()

    def leave_out(self, blame: Mapping[Pass, str]) -> None:
        """They are compiled as today."""
        self.without |= blame
        self._expel(blame)
        self._tidy()

    def drop_what_does_not_pay(self) -> None:
        """Going by the sources that were compiled both with the header and without, as no batch is."""
        check = self._check
        for sharing in list(self.sharings):
            own = self.steps_of(sharing)
            alone = [step for step in own if step in check.compared and not step.is_batch]
            if len(alone) < min(FEWEST_USERS, len(own)) or 2 * sum(step.is_batch for step in own) > len(own):
                continue
            saved = sum(check.seconds(step.members) - check.compared[step].outcome.cpu_seconds for step in alone)
            making = check.compared[alone[0]].header if alone else None
            if making and saved / len(alone) * len(own) < making.cpu_seconds:
                self.sharings.remove(sharing)
                self._tries |= dict.fromkeys(sharing.parts, 0)

    def keep_only(self, passed: Collection[Step]) -> None:
        """The others' sources are compiled as today."""
        for step in (step for step in self.steps() if step not in passed):
            self.without |= dict.fromkeys(step.members, "the budget ended before it was checked")
            self.batches = {part: [b for b in own if b != step.members] for part, own in self.batches.items()}
        self._tries = dict.fromkeys(self._parts, 0)
        self._tidy()

    def halve_the_longest(self) -> bool:
        """False if there is no batch."""
        timed = {step.members: built.outcome.cpu_seconds for step, built in self._check.built.items()}
        longest = max((timed.get(batch, 0) for own in self.batches.values() for batch in own), default=0)
        slow = {batch for batch, seconds in timed.items() if seconds > longest / 2}
        self.apart |= {each: "its batch made the build longer on the clock" for batch in slow for each in batch}
        self._halve(slow)
        return longest > 0

    def _refuse(self, blame: Mapping[Pass, str]) -> None:
        """The fault may lie in a header that the source does not read today. A target of its own can take another."""
        for pass_, why in blame.items():
            sharing = next((each for each in self.sharings if pass_ in each.users and each.is_lenient), None)
            if sharing and (part := next((each for each in sharing.parts if each.passes == (pass_,)), None)):
                sharing.users.remove(pass_)
                self._shares[part] = SHARES[-1]
                self._refused[pass_] = why
            else:
                self.without[pass_] = why

    def _share_of(self, parts: Sequence[Part]) -> float:
        return max(self._shares[part] for part in parts)

    def _halve(self, batches: Collection[Compile]) -> None:
        halved = set(map(_sources, batches))
        for own in self.batches.values():
            own[:] = [new for each in own for new in (_split(each, 2) if _sources(each) in halved else [each])]

    def _compiles(self, part: Part) -> Iterator[Compile]:
        yield from self.batches[part]
        united = {each for batch in self.batches[part] for each in batch}
        yield from ((each,) for each in part.passes if each not in united)

    def _sharing(self, parts: Sequence[Part]) -> Sharing | None:
        """CMake can keep a source from its target's header, but not a batch."""
        owners = {
            each: part
            for part in parts
            for each in self._compiles(part)
            if each[0].options == part.plainest.options and (len(each) > 1 or each[0] not in self.without)
        }
        like = parts[0].plainest
        if len(owners) < FEWEST_USERS or (not like.compiler.is_clang and any(e[0] == "-include" for e in like.options)):
            return None  # GCC takes a precompiled header only if it comes first
        if not (choice := self.headers.best(owners, self._share_of(parts))):
            return None
        served = list(dict.fromkeys(map(owners.__getitem__, choice.users)))
        for part in served:
            self._tries[part] -= 1
        served = [part for part in served if all(batch in choice.users for batch in self.batches[part])]
        users = [each for each in choice.users if owners[each] in served]
        if len(users) < FEWEST_USERS or not (host := self.host_among(served)):
            return None
        members = {pass_ for each in users for pass_ in each}
        sharing = Sharing(
            Header.of(choice.includes, host.plainest), host, served, members, choice.is_lenient, bool(choice.macros)
        )
        if not (begun := self.begun(sharing, choice.macros)):
            self.headers.keeps_macros |= members
        return begun or self._sharing(parts)

    def host_among(self, parts: Sequence[Part]) -> Part | None:
        hosts = (part for part in parts if not any(other.name in part.waits_for for other in parts))
        return min(hosts, key=lambda part: self._check.seconds(part.passes), default=None)

    def _expel(self, blame: Mapping[Pass, str]) -> None:
        """They get one more try, in batches of their own."""
        for part, own in self.batches.items():
            expelled = [each for batch in own for each in batch if each in blame]
            own[:] = [kept for batch in own if len(kept := tuple(each for each in batch if each not in blame)) > 1]
            waiting = self._waiting.setdefault(part, [])
            waiting += [each for each in expelled if each not in self.apart and "own copy" not in blame[each]]
            waiting[:] = [each for each in waiting if each not in self.without]  # a batch takes its target's header
            if len(waiting) > 1:
                own += _split(waiting, math.ceil(len(waiting) / _USUAL_BATCH))
                waiting.clear()
            self.apart |= {each: blame[each] for each in expelled}

    def _align(self) -> None:
        """CMake has one batch for a source, in whichever target: so a static and a shared library need the same."""
        first: dict[str, tuple[Part, Compile]] = {}
        for part, own in self.batches.items():
            for batch in list(own):
                taken = (first[each.source] for each in batch if each.source in first)
                if other := next((p for p, theirs in taken if _sources(theirs) != _sources(batch)), None):
                    self.apart |= dict.fromkeys(batch, _in_another(other))
                    own.remove(batch)
                else:
                    first |= {each.source: (part, batch) for each in batch if each.source not in first}

    def _tidy(self) -> None:
        """A host that no longer uses its header hands it on."""
        self._align()
        for sharing in list(self.sharings):
            sharing.users -= self.without.keys()
            sharing.parts = [part for part in sharing.parts if not sharing.users.isdisjoint(part.passes)]
            if sharing.host not in sharing.parts:
                if host := self.host_among(sharing.parts):
                    sharing.host = host
                else:
                    self.sharings.remove(sharing)

    @property
    def left_out(self) -> dict[str, str]:
        """By source, of those that something was tried for."""
        united = {each for own in self.batches.values() for batch in own for each in batch}
        apart = {each.label: f"in no batch, since {why}" for each, why in self.apart.items() if each not in united}
        served = {each for sharing in self.sharings for each in sharing.users}
        without = {each: why for each, why in self._refused.items() if each not in served} | self.without
        return apart | {each.label: f"without the precompiled header, since {why}" for each, why in without.items()}


def _sources(batch: Compile) -> tuple[str, ...]:
    return tuple(each.source for each in batch)


def _in_another(part: Part) -> str:
    return f"{part.name} compiles it too, and batches it in another way"


def _split(passes: Sequence[Pass], count: int) -> list[Compile]:
    """Into that many runs of nearly one length. A run of one is no batch."""
    runs = (passes[at * len(passes) // count : (at + 1) * len(passes) // count] for at in range(count))
    return [tuple(run) for run in runs if len(run) > 1]
