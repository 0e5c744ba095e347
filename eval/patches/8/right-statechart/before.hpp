#pragma once
#include <cstddef>
#include <type_traits>

namespace fsm {
namespace detail {

template <class T, class... Ts>
struct among : std::false_type {};
template <class T, class First, class... Rest>
struct among<T, First, Rest...> : std::bool_constant<std::is_same_v<T, First> || among<T, Rest...>::value> {};

template <class... Ts>
struct distinct : std::true_type {};
template <class First, class... Rest>
struct distinct<First, Rest...> : std::bool_constant<!among<First, Rest...>::value && distinct<Rest...>::value> {};

}  // namespace detail

// A machine's states. A chart is well formed if it names no state twice.
template <class... States>
    requires(sizeof...(States) <= 128)
struct chart {
    static constexpr std::size_t size = sizeof...(States);
    static constexpr bool well_formed = detail::distinct<States...>::value;
};
}  // namespace fsm
