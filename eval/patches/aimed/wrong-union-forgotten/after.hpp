#pragma once

#include <cstddef>
#include <type_traits>

namespace callconv {

// How many arguments are records, which the trampoline passes by address.
template <class... Args>
struct indirect_args {
    static constexpr std::size_t value = (std::size_t{0} + ... + (__is_class(Args) ? 1 : 0));
};

} // namespace callconv
