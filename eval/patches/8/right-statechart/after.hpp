#pragma once
#include <cstddef>
#include <type_traits>

namespace fsm {
namespace detail {

template <class T, class... Ts>
inline constexpr int occurrences = (0 + ... + static_cast<int>(__is_same(T, Ts)));

template <class... Ts>
struct distinct : std::bool_constant<((occurrences<Ts, Ts...> == 1) && ...)> {};

}  // namespace detail

// A machine's states. A chart is well formed if it names no state twice.
template <class... States>
    requires(sizeof...(States) <= 128)
struct chart {
    static constexpr std::size_t size = sizeof...(States);
    static constexpr bool well_formed = detail::distinct<States...>::value;
};
}  // namespace fsm
