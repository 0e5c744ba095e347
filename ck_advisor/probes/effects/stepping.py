"""Steps through one function of a module, and notes which way each of its decisions went."""

import itertools
from functools import lru_cache
from typing import Any

from ck_advisor.probes.effects import arithmetic
from ck_advisor.probes.effects.arithmetic import Undefined, signed
from ck_advisor.probes.effects.ir_reader import CASTS, Function, Instruction, Module, Operand
from ck_advisor.probes.effects.ir_types import VOID, Type, Unsupported
from ck_advisor.probes.effects.world import Effect, Inputs, World

Decision = tuple[Instruction, int | str]
Locals = dict[str, Any]

THROWS = "an exception"
MOST_STEPS, _DEEPEST = 20_000, 100
_TAKE_INPUT = ("load", "call", "invoke", "landingpad", "alloca")
_NO_EFFECT = ("lifetime", "assume", "experimental", "dbg", "invariant")
_EXTREMES = ("smax", "smin", "umax", "umin")
# They record how the source was written.
_MASKED = ("@__PRETTY_FUNCTION__", "@_ZTS")


class _Ended(Exception):
    """A declared function did not return."""


class _Thrown(Exception):
    """A declared function threw."""


def _intrinsic(instruction: Instruction) -> str:
    callee = instruction.operands[0].value if instruction.opcode == "call" else ""
    return callee.split(".")[1] if isinstance(callee, str) and callee.startswith("@llvm.") else ""


def _open_to_inputs(function: Function) -> list[Instruction]:
    """All its instructions; or, where every call takes the same path, those that compute with what it is given."""
    instructions = [*itertools.chain.from_iterable(function.blocks.values())]
    given = {*function.parameters, *(e.result for e in instructions if e.opcode in _TAKE_INPUT and e.result)}

    def is_open(each: Instruction) -> bool:
        return any(isinstance(value, str) and value in given for _, value in each.operands)

    while more := {each.result for each in instructions if each.result and is_open(each)} - given:
        given |= more
    forks = (each.opcode == "invoke" or is_open(each) for each in instructions if each.targets and each.opcode != "phi")
    return instructions if any(forks) else list(filter(is_open, instructions))


@lru_cache(maxsize=256)
def decisions_of(function: Function) -> set[Decision]:
    """All the ways that it can go. A trial must take each before the versions count as alike."""
    found = set[Decision]()
    for each in _open_to_inputs(function):
        if each.opcode in ("icmp", "fcmp") or _intrinsic(each) in _EXTREMES:
            found |= {(each, 0), (each, 1)}
        live = (label for label in each.targets if function.blocks[label][0].opcode != "unreachable")
        found |= {(each, label) for label in live if each.opcode != "phi"}
    return found


def _scalars(type_: Type, value: Any) -> list[tuple[Type, int]]:
    if type_.bits:
        return [(type_, value)]
    return [each for at, (_, part) in enumerate(type_.parts) for each in _scalars(part, value[at])]


class Stepping:
    """`overflowed` tells of a signed overflow, which is undefined unless the optimiser only computed it ahead.

    If it `used_no_number`, such as an infinity, what came of that is made up. That too may only be computed ahead.
    """

    def __init__(self, module: Module, inputs: Inputs, most_steps: int = MOST_STEPS) -> None:
        self._module, self._world, self._most_steps = module, World(inputs), most_steps
        self._calls_to_a_throw = inputs.throwing_call
        self._globals: dict[str, int] = {}
        self.steps = self._depth = 0
        self.entered: set[Function] = set()
        self.decided: set[Decision] = set()
        self.overflowed = self.used_no_number = False
        self._numbers: set[tuple[int, int, bool]] = set()
        self.turns = self._world.turns

    @property
    def took_no_input(self) -> bool:
        """Every other trial would then end the same."""
        return len(self._world.effects) == 1 and not self._world.effects[0].function and not self._world.was_read

    @property
    def was_misaligned(self) -> bool:
        """Whether it wrote over a part of another number of that size, which the optimiser knows cannot be."""
        used = {(at, size) for at, size, _ in self._numbers if not self._world.block_at(at)}
        written = ((at, size) for at, size, is_written in self._numbers if is_written)
        return any((at + by, size) in used for at, size in written for by in range(1 - size, size) if by)

    def effects(self, name: str) -> list[Effect]:
        """Raises Undefined and Unsupported."""
        try:
            function = self._module.function(name)
            result = self._run(function, [self._world.argument(each) for each in function.parameters.values()])
            self._world.call("", _scalars(function.returns, result), VOID)
        except _Ended:
            pass
        except _Thrown:
            self._world.call(THROWS, [], VOID)
        except (ZeroDivisionError, OverflowError):
            raise Undefined from None
        return self._world.effects

    def _run(self, function: Function, arguments: list[Any]) -> Any:
        self.entered.add(function)
        values: Locals = dict(zip(function.parameters, arguments, strict=True))
        came_from, label = "", next(iter(function.blocks))
        while True:
            *body, last = function.blocks[label]
            self.steps += len(body) + 1
            if self.steps > self._most_steps or self._depth > _DEEPEST:
                raise Undefined
            phis = [each for each in body if each.opcode == "phi"]
            values |= {each.result: self._value(each.operands[each.targets.index(came_from)], values) for each in phis}
            for each in body[len(phis) :]:
                values[each.result] = self._step(each, values)
            given = [self._value(each, values) for each in last.operands]
            if last.opcode == "ret":
                return given[0] if given else None
            if last.opcode == "unreachable":
                raise _Ended if body and body[-1].opcode == "call" else Undefined
            if last.opcode == "resume":
                raise _Thrown
            if last.opcode == "invoke":
                way = self._invoke(last, values)
            elif last.opcode == "switch":
                way = given.index(given[0], 1) if given[0] in given[1:] else 0
            elif last.opcode == "br":
                way = 1 - given[0] if given else 0
            else:
                raise Unsupported(last.opcode)
            came_from, label = label, last.targets[way]
            self.decided.add((last, label))

    def _invoke(self, instruction: Instruction, values: Locals) -> int:
        """Which of its targets comes next."""
        depth = self._depth
        try:
            values[instruction.result] = self._call(instruction, values)
        except _Thrown:
            self._depth = depth
            return 1
        return 0

    def _value(self, operand: Operand, values: Locals) -> Any:
        type_, value = operand
        if isinstance(value, str):
            return values[value] if value[0] == "%" else self._address(value)
        if isinstance(value, Instruction):
            return self._step(value, values)
        if isinstance(value, list):
            return [self._value(each, values) for each in value]
        return value if type_.bits else [self._value(Operand(part, 0), values) for _, part in type_.parts]

    def _address(self, name: str) -> int:
        module, world = self._module, self._world
        if name in self._globals:
            return self._globals[name]
        if name in module.definitions:
            self._globals[name] = world.define(name, module.text_behind(name))
        elif name.startswith(_MASKED):
            self._globals[name] = world.allocate(0, is_constant=True)
        elif constant := module.constant(name):
            self._globals[name] = world.allocate(constant.type.size, is_constant=True)
            self._store(self._globals[name], constant.type, self._value(constant, {}))
        else:
            self._globals[name] = world.variable(name + module.variables.get(name, ""))
        return self._globals[name]

    def _load(self, address: int, type_: Type) -> Any:
        if not type_.bits:
            return [self._load(address + offset, part) for offset, part in type_.parts]
        self._numbers.add((address, type_.size, False))
        return int.from_bytes(self._world.read(address, (type_.bits + 7) // 8), "little") % (1 << type_.bits)

    def _store(self, address: int, type_: Type, value: Any) -> None:
        if type_.bits:
            self._numbers.add((address, type_.size, True))
            self._world.write(address, value.to_bytes((type_.bits + 7) // 8, "little"))
        for index, (offset, part) in enumerate(type_.parts):
            self._store(address + offset, part, value[index])

    def _step(self, instruction: Instruction, values: Locals) -> Any:
        opcode, type_, operands = instruction.opcode, instruction.type, instruction.operands
        if opcode == "call":
            return self._call(instruction, values)
        given = [self._value(each, values) for each in operands]
        match opcode:
            case "alloca":
                return self._world.allocate(type_.size * (given[0] if given else 1))
            case "landingpad":
                return [0, 0]
            case "load":
                return self._load(given[0], type_)
            case "store":
                return self._store(given[1], type_, given[0])
            case "getelementptr":
                first, *rest = (signed(bits, each.type) for bits, each in zip(given[1:], operands[1:], strict=True))
                address = given[0] + first * type_.size
                for index in rest:
                    offset, type_ = type_.member(index)
                    address += offset
                return address % (1 << 64)
            case "icmp" | "fcmp":
                truth = int(arithmetic.compared(instruction.words[-1], given[0], given[1], type_))
                self.decided.add((instruction, truth))
                if opcode == "icmp" and type_.name != "ptr":
                    self._world.note_comparison(given[0], given[1])
                return truth
            case "select":
                return given[1] if given[0] else given[2]
            case "freeze":
                return given[0]
            case "extractvalue" if len(instruction.indices) == 1:
                return given[0][instruction.indices[0]]
            case "insertvalue" if len(instruction.indices) == 1:
                return [given[1] if at == instruction.indices[0] else each for at, each in enumerate(given[0])]
            case _ if opcode != "bitcast" and any(map(arithmetic.is_no_number, given, (e.type for e in operands))):
                self.used_no_number = True
                return (1 << type_.bits) - 1  # as a real, that is none either
            case _ if opcode in CASTS:
                return arithmetic.converted(opcode, given[0], operands[0].type, type_)
        return self._computed(opcode, instruction, given)

    def _computed(self, name: str, instruction: Instruction, given: list[int]) -> int:
        if not instruction.type.bits:
            raise Unsupported(name)
        exact = arithmetic.exactly(name, given, instruction.type)
        bits = arithmetic.encoded(exact, instruction.type)
        self.overflowed |= "nsw" in instruction.words and signed(bits, instruction.type) != exact
        if name in _EXTREMES:
            self.decided.add((instruction, int(bits == given[0])))
        return bits

    def _call(self, instruction: Instruction, values: Locals) -> Any:
        (callee, *arguments), world, intrinsic = instruction.operands, self._world, _intrinsic(instruction)
        if intrinsic in _NO_EFFECT:
            return 0
        given = [self._value(each, values) for each in arguments]
        if intrinsic in ("memcpy", "memmove", "memset"):
            if given[2] > MOST_STEPS:
                raise Undefined
            return world.write(
                given[0], bytes(given[1:2] * given[2]) if "set" in intrinsic else world.read(*given[1:3])
            )
        if intrinsic:
            return self._computed(intrinsic, instruction, given)
        if callee.value in ("@memcmp", "@bcmp"):
            if given[2] > MOST_STEPS:
                raise Undefined
            left, right = (world.read(each, given[2]) for each in given[:2])
            world.note_comparison(int.from_bytes(left, "little"), int.from_bytes(right, "little"))
            return ((left > right) - (left < right)) % (1 << instruction.type.bits)
        if (block := world.block_at(address := self._value(callee, values))) and block.function:
            self._depth += 1
            result = self._run(self._module.function(block.function), given)
            self._depth -= 1
            return result
        types = [each.type for each in arguments]
        if block or instruction.type.count or not all(each.bits for each in types):
            raise Unsupported("a call of data, or with an aggregate")
        name = str(callee.value) if str(callee.value).startswith("@") else f"the function at {address}"
        result = world.call(name, list(zip(types, given, strict=True)), instruction.type)
        self._calls_to_a_throw -= name in self._module.throwers
        if name in self._module.throwers and not self._calls_to_a_throw:
            raise _Thrown
        return result
