#pragma once

#include <cstddef>
#include <type_traits>

namespace callconv {

// How many arguments are records, which the trampoline passes by address.
template <class... Args>
struct indirect_args;

template <>
struct indirect_args<> {
    static constexpr std::size_t value = 0;
};

template <class Arg, class... Rest>
struct indirect_args<Arg, Rest...> {
    static constexpr std::size_t value =
        (std::disjunction<std::is_class<Arg>, std::is_union<Arg>>::value ? 1 : 0) +
        indirect_args<Rest...>::value;
};

} // namespace callconv
