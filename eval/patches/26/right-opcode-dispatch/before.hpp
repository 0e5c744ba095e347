#pragma once
#include <cstddef>

namespace vm {

struct machine
{
    long acc = 0;
};

namespace detail {
template <class Op>
bool try_op(unsigned code, machine& m)
{
    if (code != static_cast<unsigned>(Op::code))
        return false;
    static_cast<void>(Op::run(m));
    return true;
}
} // namespace detail

namespace detail {
template <class... Ops>
struct chain
{
    static bool run(unsigned, machine&) { return false; }
};

template <class Op, class... Ops>
struct chain<Op, Ops...>
{
    static bool run(unsigned code, machine& m)
    {
        return detail::try_op<Op>(code, m) || chain<Ops...>::run(code, m);
    }
};
} // namespace detail

// Runs the first operation that has this code; false if there is none.
template <class... Ops>
bool execute(unsigned code, machine& m)
{
    return detail::chain<Ops...>::run(code, m);
}

} // namespace vm
