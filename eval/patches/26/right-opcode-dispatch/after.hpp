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

// Runs the first operation that has this code; false if there is none.
template <class... Ops>
bool execute(unsigned code, machine& m)
{
    using attempt = bool (*)(unsigned, machine&);
    const attempt table[] = {&detail::try_op<Ops>..., nullptr};
    for (std::size_t i = 0; i != sizeof...(Ops); ++i)
        if (table[i](code, m))
            return true;
    return false;
}

} // namespace vm
