#pragma once
namespace vm {

struct machine {
    long accumulator = 0;
    int steps = 0;
};

namespace detail {

template <class Op>
constexpr bool try_op(int code, machine& m) {
    if (code != Op::code) return false;
    Op::run(m);
    ++m.steps;
    return true;
}

}  // namespace detail

// Runs the first instruction that has this code; false if there is none.
template <class Op, class... Ops>
constexpr bool execute(int code, machine& m) {
    if (detail::try_op<Op>(code, m)) return true;
    if constexpr (sizeof...(Ops) == 0)
        return false;
    else
        return vm::execute<Ops...>(code, m);
}

}  // namespace vm
