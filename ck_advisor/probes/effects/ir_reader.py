"""Reads the part of LLVM's text form that optimised scalar code uses. Each function is read when it is first needed."""

import re
import struct as packing
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ck_advisor.graphs import reached
from ck_advisor.probes.effects.ir_types import VOID, Type, Unsupported, array, scalar, struct

_NAME = r'(?:"[^"]*"|[-\w.$]+)'
_TOKEN = re.compile(rf'c"[^"]*"|[%@]{_NAME}|<\{{|\}}>|[-+\w.]+|[^\s,]')
_TRAILERS = re.compile(r"(?:, !| #\d|, align \d).*")
_CALLS_ATTRIBUTES = re.compile(r" #\d+(?= +to label)")
_SCALAR = re.compile(r"i\d+|ptr|float|double")
_UNMODELLED = re.compile(r"<|half|bfloat|fp128|x86_fp80|ppc_fp128|byval|addrspace|volatile|atomic|metadata|asm")
_WORDS = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0, "undef": 0, "poison": 0}
CASTS = {"trunc", "zext", "sext", "bitcast", "ptrtoint", "inttoptr", "sitofp", "uitofp", "fptosi", "fptoui"}
CASTS |= {"fpext", "fptrunc"}


class Operand(NamedTuple):
    """Its value is a number's bits, a name, an aggregate's members or a constant expression."""

    type: Type
    value: "int | str | list[Operand] | Instruction"


@dataclass(frozen=True, eq=False)
class Instruction:
    """`words` are its flags and its predicate. `targets` are labels, and `indices` an aggregate's members."""

    opcode: str
    type: Type
    operands: tuple[Operand, ...]
    words: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    indices: tuple[int, ...] = ()
    result: str = ""


@dataclass(frozen=True, eq=False)
class Function:
    """Its first block is the entry."""

    parameters: dict[str, Type]
    blocks: dict[str, list[Instruction]]

    @property
    def returns(self) -> Type:
        return next((block[-1].type for block in self.blocks.values() if block[-1].opcode == "ret"), VOID)


class Module:
    def __init__(self, text: str) -> None:
        layout = re.search(r'(?m)^target datalayout = "(.*)"', text)
        if not layout or not layout[1].startswith("e-") or "-p:32" in layout[1]:
            raise Unsupported("the target's layout")
        self._types = dict(re.findall(rf"(?m)^(%{_NAME}) = type (.*)", text))
        self.variables: dict[str, str] = dict(re.findall(rf"(?m)^(@{_NAME}) = (.*)", text))
        defined = re.findall(rf"(?ms)^define [^@\n]*(@{_NAME})([^\n]*)\n(.*?)^\}}", text)
        self.definitions: dict[str, tuple[str, str]] = {name: (head, body) for name, head, body in defined}
        calm = set(re.findall(r"(?m)^attributes (#\d+) = .*\bnounwind\b", text))
        declared = re.findall(rf"(?m)^declare [^@\n]*(@{_NAME})([^\n]*)", text)
        self.throwers = {name for name, rest in declared if calm.isdisjoint(re.findall(r"#\d+", rest))}
        self.function, self.named_type = cache(self._function), cache(self._named_type)

    def constant(self, name: str) -> Operand | None:
        _, is_constant, rest = f" {self.variables.get(name, '')}".partition(" constant ")
        return _Line(rest, self).operand() if is_constant and "external " not in self.variables[name] else None

    def text_behind(self, name: str, but: Collection[str] = ()) -> str:
        """Of a function, and of all that it refers to `but` through these, without the numbers of attributes."""

        def text(each: str) -> str:
            return re.sub(r"[#!]\d+", "", "".join(self.definitions.get(each, ()))) or self.variables.get(each, "")

        behind = reached([name], lambda each: [n for n in re.findall(f"@{_NAME}", text(each)) if n not in but])
        return "".join(map(text, behind))

    def _named_type(self, name: str) -> Type:
        return _Line(self._types[name], self).type()

    def _function(self, name: str) -> Function:
        head, body = self.definitions[name]
        line = _Line(head, self)
        parameters = {str(each.value): each.type for each in line.operands_within()}
        block: list[Instruction] = []
        blocks = {f"%{sum(each[1:].isdigit() for each in parameters)}": block}
        for text in re.sub(r"\n(?:    |  (?=\]))", " ", body).splitlines():
            if label := re.match(rf"({_NAME}):", text):
                block = blocks[f"%{label[1]}"] = []
            elif text.strip() and not text.lstrip().startswith("#") and "(metadata " not in text:
                block.append(_Line(_TRAILERS.sub("", _CALLS_ATTRIBUTES.sub("", text)), self).instruction())
        return Function(parameters, {label: block for label, block in blocks.items() if block})


class _Line:
    """Tokens without their commas. Attributes are passed over."""

    def __init__(self, text: str, module: Module) -> None:
        self._tokens: list[str] = _TOKEN.findall(text)[::-1]
        self._module = module

    def _peek(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self) -> str:
        if not self._tokens or _UNMODELLED.fullmatch(self._tokens[-1]):
            raise Unsupported(self._peek())
        return self._tokens.pop()

    def _took(self, token: str) -> bool:
        return self._peek() == token and bool(self._take())

    def _skip_parentheses(self) -> None:
        depth = int(self._took("("))
        while depth:
            depth += {"(": 1, ")": -1}.get(self._take(), 0)

    def _attribute(self) -> str:
        if (word := self._take()) == "align":
            self._take()
        if self._tokens[-2:-1] and not (word in ("inbounds", "nuw", "nusw") and self._peek() == "("):
            self._skip_parentheses()
        return word

    def _words(self) -> tuple[str, ...]:
        """Up to a type."""
        words = []
        while not (
            _SCALAR.fullmatch(token := self._peek()) or token in ("void", "{", "<{", "[", "(") or token[:1] == "%"
        ):
            words.append(self._attribute())
        return tuple(words)

    def type(self) -> Type:
        token = self._take()
        if token == "[":
            count, _, element, _ = self._take(), self._take(), self.type(), self._take()
            return array(element, int(count))
        if token in ("{", "<{"):
            fields = []
            while not (self._took("}") or self._took("}>")):
                fields.append(self.type())
            return struct(fields, token == "<{")
        if token[0] == "%":
            return self._module.named_type(token)
        if token != "void" and not _SCALAR.fullmatch(token):
            raise Unsupported(token)
        return VOID if token == "void" else scalar(token)

    def operand(self) -> Operand:
        return self._value(self.type())

    def operands_within(self) -> list[Operand]:
        """Between the brackets that come next."""
        closer, operands = {"(": ")", "[": "]", "{": "}", "<{": "}>"}[self._take()], []
        while not self._took(closer):
            operands.append(self.operand())
        return operands

    def _value(self, type_: Type) -> Operand:
        while True:
            token = self._peek()
            if token in ("[", "{", "<{"):
                return Operand(type_, self.operands_within())
            if token == "getelementptr":
                return Operand(type_, self.instruction())
            if token.startswith('c"'):
                characters = re.findall(r"\\\\|\\..|.", self._take()[2:-1])
                codes = (int(each[1:], 16) if len(each) == 3 else ord(each[0]) for each in characters)
                return Operand(type_, [Operand(scalar("i8"), code) for code in codes])
            if token in _WORDS:
                return Operand(type_, _WORDS[self._take()])
            if token[:1] in ("%", "@"):
                return Operand(type_, self._take())
            if re.match(r"-?\d", token):
                return Operand(type_, _bits(self._take(), type_))
            if self._attribute() in CASTS | {"add", "sub", "mul", "xor", "shl"}:
                raise Unsupported("a constant expression")

    def _label(self) -> str:
        self._took("label")
        return self._take()

    def instruction(self) -> Instruction:
        result = self._take() if self._peek()[:1] == "%" else ""
        self._took("=")
        opcode = self._take()
        opcode = self._take() if opcode in ("tail", "musttail", "notail") else opcode
        if opcode == "landingpad":
            if any(each[0] == "@" or each == "filter" for each in self._tokens):
                raise Unsupported("a handler for some exceptions")
            return Instruction(opcode, self.type(), (), result=result)
        if opcode == "unreachable":
            return Instruction(opcode, VOID, ())
        if opcode == "br" and self._peek() == "label":
            return Instruction(opcode, VOID, (), targets=(self._label(),))
        words = self._words()
        is_enclosed = self._took("(")
        type_ = self.type()
        operands, targets, indices = list[Operand](), list[str](), list[int]()
        if opcode in ("call", "invoke"):
            self._skip_parentheses()
            operands = [self._value(scalar("ptr")), *self.operands_within()]
            targets = [each for each in reversed(self._tokens) if each[0] == "%" and opcode == "invoke"]
        elif opcode == "phi":
            while self._took("["):
                operands.append(self._value(type_))
                targets.append(self._take())
                self._take()
        elif opcode in ("alloca", "load", "getelementptr", "ret") and (opcode != "ret" or type_ is VOID):
            while self._tokens and not (is_enclosed and self._took(")")):
                operands.append(self.operand())
        else:
            operands.append(self._value(type_))
            while self._tokens:
                if self._took("to"):
                    type_ = self.type()
                elif self._peek() == "label":
                    targets.append(self._label())
                elif opcode == "switch" and (self._took("[") or self._took("]")):
                    continue
                elif opcode in ("store", "select", "switch") or (opcode == "insertvalue" and len(operands) == 1):
                    operands.append(self.operand())
                elif opcode in ("extractvalue", "insertvalue"):
                    indices.append(int(self._take()))
                else:
                    operands.append(self._value(type_))
        return Instruction(opcode, type_, tuple(operands), words, tuple(targets), tuple(indices), result)


def _bits(token: str, type_: Type) -> int:
    """A real number is written as a double, in decimal or by its bits."""
    if not type_.is_real:
        return int(token) % (1 << type_.bits)
    [number] = packing.unpack("<d", int(token, 16).to_bytes(8, "little")) if token.startswith("0x") else [float(token)]
    return int.from_bytes(packing.pack("<f" if type_.bits == 32 else "<d", number), "little")
