"""Probes of functions: the result, the return type, noexcept, and the code of a call."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from ck_advisor.probes.cases import STANDIN, Case, Target, deduced_names, expand, length_of, readable, slots_of
from ck_advisor.probes.material import Material
from ck_advisor.probes.places import IS_USED
from ck_advisor.probes.records import Probe, Question
from ck_advisor.probes.seeds import ANYTHING, COUNTING, called_slots
from ck_advisor.probes.variations import NUMBER_RESULTS, TRACKED
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Token, Tokens, texts

_LONGEST_COMPILED, _LONGEST_SPELT, _MOST_FIELDS = 16, 70, 3
_GIVES_NUMBERS = re.compile(f"standin::(?:functor|object)<(?:{'|'.join((*NUMBER_RESULTS, ANYTHING))})>")
_ARGUMENTS = "::cka::argument<A_>().get()..."
_WRITABLE = re.compile(r"(?!const\b)[^&*]+(?:&|\*.*|\(&\)\[\w+\])")
_DRAINED = f"{STANDIN}drained"
_NO_PLAIN_FIELD = {":", "&", "&&", "[", "const", "<"}
_NUMBERS = (7, 3, 2, 5, 11, 4, 1)
_ASKS_WHEN_IT_RUNS = {"is_constant_evaluated", "__builtin_is_constant_evaluated", "consteval"}


def can_be_called(function: Definition) -> bool:
    """Not a destructor or a conversion, and as its class declares it."""
    spelt = function.name.isidentifier() or (function.name.startswith("operator") and " " not in function.name)
    declared_in_class = function.owner is None or function in function.owner.members
    return spelt and declared_in_class and function.node.is_public and (function.pattern is None or not function.header)


class FunctionProber:
    """No caller can have written out the template arguments of an overload that `is_new`."""

    def __init__(self, target: Target, material: Material, is_new: bool) -> None:
        self._called = called_slots(target, material)
        self._asks_when_it_runs = any(token.text in _ASKS_WHEN_IT_RUNS for token in material.tokens)
        self._is_noexcept_conditional = material.has_conditional_noexcept
        # Only of what the caller keeps is a move in place of a copy a difference.
        may_move = not {"move", "&&"}.isdisjoint(texts(material.tokens))
        is_kept = all(not {"&", "*"}.isdisjoint(texts(each.type)) for each in target.definition.parameters)
        self._drained = [_DRAINED] if may_move and is_kept else []
        self._target, self._is_new, self._index = target, is_new, material.index
        self._function = target.definition
        self._on_object = bool(self._function.owner) and not self._function.node.is_friend
        self._is_static = "static" in texts(self._function.tokens[: self._function.name_index])

    def probes(self, case: Case, is_seed: bool) -> list[Probe]:
        """A seed is also called in the other ways that a caller may rely on."""
        arguments, explicit = self._arguments(case), self._explicit(case, every=False)
        probes = [self._probe(case, arguments, explicit)]
        if is_seed:
            required = self._arguments(case, with_defaults=False)
            for each in (required, arguments[:-1], [], [f"::cka::bare<{each}>" for each in arguments]):
                probes.append(self._probe(case, each, explicit))
            probes.append(self._probe(case, [f"const ::cka::bare<{each}>&" for each in arguments], explicit))
            probes.append(self._probe(case, arguments, self._explicit(case, every=not self._is_new)))
            for varied in (case, *self._of_written_types(case, arguments)):
                if _may_alias(alike := self._arguments(varied)):
                    probe = self._probe(varied, alike, explicit)
                    run = probe.runs[0].replace(_ARGUMENTS, "::cka::aliased<A_>().get()...")
                    title = f"{probe.title}, with one object for the arguments of a type,"
                    probes.append(msgspec.structs.replace(probe, title=title, runs=(run,)))
            probes += self._with_fields_for_arguments(case, arguments, explicit)
            if _may_be_changed_by_a_call(arguments):
                run = probes[0].runs[0].replace(_ARGUMENTS, "::cka::make<A_>()...")
                title = f"{probes[0].title}, where a call changes what the other arguments refer to,"
                probes.append(msgspec.structs.replace(probes[0], title=title, runs=(run,), code="effects"))
            if self._on_object and not self._is_static:
                probes += [self._probe(case, arguments, explicit, form) for form in ("{}&", "const {}&", "{}&&")]
        return probes

    def _of_written_types(self, case: Case, arguments: Sequence[str]) -> list[Case]:
        """The case with each deduced type made that of an argument which can be written to, or one that moves."""
        written = dict.fromkeys(_bare(each) for each in arguments if _WRITABLE.fullmatch(each))
        return [each for type_ in (*written, *self._drained) if (each := self._deducing(case, type_)) != case]

    def _with_fields_for_arguments(self, case: Case, arguments: Sequence[str], explicit: Case) -> Iterator[Probe]:
        """A field of a class that the call can write to is also passed, wherever any type may be."""
        for whole in dict.fromkeys(_bare(each) for each in arguments if _WRITABLE.fullmatch(each)):
            classes = self._index.resolve(whole.lstrip(":").split("::"), self._function)
            fields = [e for own in classes for e in own.members if e.kind == "field" and e.node.is_public]
            for field in [e for e in fields if _NO_PLAIN_FIELD.isdisjoint(texts(e.tokens))][:_MOST_FIELDS]:
                name = f"{whole}::{field.name}"
                if (varied := self._deducing(case, f"decltype({name})")) != case:
                    probe = self._probe(varied, self._arguments(varied), explicit)
                    given = f"::cka::part_or_whole<A_, {whole}, decltype({name}), &{name}>().get()..."
                    title = f"{probe.title}, given that object's own {field.name},"
                    yield msgspec.structs.replace(probe, title=title, runs=(probe.runs[0].replace(_ARGUMENTS, given),))

    def _deducing(self, case: Case, type_: str) -> Case:
        slots, deduced = slots_of(self._function), deduced_names(self._function) - set(self._called)
        names = (name for name in case if name in deduced and name in slots and slots[name].kind == "type")
        return case | {name: (type_,) * len(case[name]) for name in names}

    def _arguments(self, case: Case, with_defaults: bool = True) -> list[str]:
        function = self._function
        owner = self._target.spelled(case, function.owners) if function.owner else ""
        wanted = [each for each in function.parameters if with_defaults or not each.has_default]
        types = [(self._from_outside(each.type, owner), each.is_pack) for each in wanted]
        return [argument for tokens, is_pack in types for argument in expand(tokens, case, function.values, is_pack)]

    def _from_outside(self, tokens: Tokens, owner: str) -> list[Token]:
        """A parameter's type with the names of its class's scope spelt out."""
        around = self._function.owner
        members = {each.name: each.kind for each in around.members if not each.is_function} if around else {}
        spelled = []
        for at, token in enumerate(tokens):
            text = "int" if token.text == "auto" else token.text
            follows = texts(tokens[at + 1 : at + 2])
            if around and (at == 0 or tokens[at - 1].text != "::"):
                if text == around.name and follows != ("<",):
                    text = f"::cka::id<{owner}>"
                elif text in members:
                    is_type = members[text] in ("alias", "class", "enum") and follows != ("::",)
                    text = f"template {text}" if follows == ("<",) else text
                    text = f"{'typename ' if is_type else ''}::cka::defer<D_, {owner}>::{text}"
            spelled.append(token._replace(text=text))
        return spelled

    def _explicit(self, case: Case, every: bool) -> Case:
        """The template arguments to write: those up to the last that cannot be deduced, or all that can be written."""
        deduced = deduced_names(self._function)
        slots = {name: slot for name, slot in slots_of(self._function).items() if name in case}
        names = list(slots)
        count = max((at + 1 for at, name in enumerate(names) if every or name not in deduced), default=0)
        count = min([count, *(at + 1 for at, name in enumerate(names) if slots[name].is_pack)])
        return {name: case[name] for name in names[:count]} if self._function.kind == "function" else {}

    def _callee(self, explicit: Case, subject: str) -> str:
        function = self._function
        name = function.name + _argument_list(self._target.deferred(explicit))
        if function.kind == "constructor":
            return "::cka::bare<S_>"
        if not self._on_object:
            return name if function.node.is_friend else "::".join(("", *function.node.scope, name))
        return f"{'::cka::bare<S_>::' if self._is_static else subject + '.'}{'template ' if explicit else ''}{name}"

    def _probe(self, case: Case, arguments: Sequence[str], explicit: Case, object_form: str = "") -> Probe:
        target, function = self._target, self._function
        object_form = object_form or ("const {}&" if function.is_const_member else "{}&")
        callee = self._callee(explicit, "::cka::make<S_>()")
        call, run = f"{callee}(::cka::make<A_>()...)", f"{callee}({_ARGUMENTS})"
        questions = [Question("its return type", f"::cka::list<decltype({call})>")]
        counts_copies = any(TRACKED in argument for argument in arguments)
        if not counts_copies or self._is_noexcept_conditional:  # else a copy less would be a difference
            questions.append(Question("its noexcept", f"::cka::flag<noexcept({call})>"))
        is_compiled = length_of(case) <= _LONGEST_COMPILED
        # The optimiser orders arithmetic on bools as it likes. Their results are still compared.
        is_compiled &= not any("bool" in row for row in case.values())
        if not counts_copies:
            questions += self._constant_questions(arguments, explicit, object_form.startswith("const"), is_compiled)
        compared = "copies" if counts_copies else "order" if any(COUNTING in row for row in case.values()) else "same"
        if any(_GIVES_NUMBERS.search(each) for row in case.values() for each in row) or "(&)[" in str(arguments):
            compared = "effects"  # the optimiser orders arithmetic as it likes
        # It also varies around a callable of the user's. The same case is asked with a stand-in for that.
        if not all(STANDIN in each for name in self._called for each in case.get(name, ())):
            compared = "effects"
        subject = object_form.format(target.spelled(case, function.owners)) if self._on_object else "void"
        owner = target.title(case, function.owners)
        qualifier = {"const {}&": " const", "{}&&": " &&"}.get(object_form, "")
        title = f"{owner and owner + '::'}{function.name}{_argument_list(explicit)}({', '.join(arguments)}){qualifier}"
        return Probe(
            function.family,
            readable(title),
            target.namespaces,
            (subject, *(f"::cka::defer<D_, {argument}>" for argument in arguments)),
            tuple(questions),
            (run,),
            length=length_of(case),
            code=compared if is_compiled else "",
            folds=not arguments and not self._asks_when_it_runs,
        )

    def _constant_questions(
        self, arguments: Sequence[str], explicit: Case, is_const: bool, is_compiled: bool
    ) -> list[Question]:
        def examples_of(numbers: Sequence[int]) -> list[str]:
            pairs = zip(arguments, numbers, strict=True)
            return [f"::cka::example<::cka::bare<::cka::defer<D_, {a}>>, {n}>::get()" for a, n in pairs]

        numbers = [_NUMBERS[at % len(_NUMBERS)] for at in range(len(arguments))]
        examples = examples_of(numbers)
        if not examples or len(examples) > _LONGEST_COMPILED:
            examples, numbers = ["::cka::example<::cka::bare<A_>, 1>::get()..."], [1] * len(arguments)
        subject = "::cka::example<::cka::bare<S_>, 1>::get()"
        # A hard error in another overload would hide this one's answers.
        subject = f"static_cast<const ::cka::bare<S_>&>({subject})" if is_const else subject
        call = f"{self._callee(explicit, subject)}({', '.join(examples)})"
        given = f" for the numbers {readable(', '.join(map(str, numbers)))}" if numbers else ""
        questions = [
            Question(f"its result{given}", f"::cka::number<static_cast<long long>({call})>", may_gain=True),
            Question("being a constant expression", f"::cka::flag<(void({call}), true)>", may_gain=True),
        ]
        if not is_compiled:  # else its code shows what a result of class type holds
            asked = f"::cka::number<::cka::digest({call})>"
            questions.append(Question(f"a digest of its result's fields{given}", asked, may_gain=True))
        if _LONGEST_COMPILED < len(arguments) <= _LONGEST_SPELT:  # ones hide what becomes of a late argument
            call = f"{self._callee(explicit, subject)}({', '.join(examples_of([0] * (len(arguments) - 1) + [1]))})"
            asked = f"::cka::number<static_cast<long long>({call})>"
            questions.append(Question("its result for zeros and a last 1", asked, may_gain=True))
        return questions


def _argument_list(explicit: Case) -> str:
    return f" <{', '.join(each for row in explicit.values() for each in row)}>".lstrip() if explicit else ""


def _bare(argument: str) -> str:
    return re.sub(r"\bconst\b|\(&\)\[\w+\]|[&*]", "", argument).strip()


def _may_alias(arguments: Sequence[str]) -> bool:
    """Whether one that can be written to has the type of another. A stand-in's operations may change any object."""
    bare = [_bare(each).replace(" ", "") for each in arguments]
    written = (name for name, each in zip(bare, arguments, strict=True) if _WRITABLE.fullmatch(each))
    return STANDIN not in str(arguments).replace(_DRAINED, "") and any(bare.count(name) > 1 for name in written)


def _may_be_changed_by_a_call(arguments: Sequence[str]) -> bool:
    """Whether a number is passed by reference beside a callable, which may have captured it."""
    has_reference = any(each.endswith("&") and STANDIN not in each for each in arguments)
    return has_reference and len(arguments) <= _LONGEST_COMPILED and any(map(IS_USED.search, arguments))
