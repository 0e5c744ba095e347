#pragma once
#include <type_traits>

namespace bus {

template <unsigned Id>
struct Message {
    static constexpr unsigned id = Id;
};

// True when no two of the messages share an id.
template <class... Messages>
struct DistinctIds : std::true_type {};

template <class M, class... Rest>
struct DistinctIds<M, Rest...>
    : std::bool_constant<((M::id != Rest::id) && ...) && DistinctIds<Rest...>::value> {};

template <class... Messages>
inline constexpr bool distinct_ids_v = DistinctIds<Messages...>::value;

// The messages that one CAN node may send.
template <class... Messages>
struct Registry {
    static_assert(distinct_ids_v<Messages...>, "two messages share an id");
    static constexpr unsigned size = sizeof...(Messages);
};

}  // namespace bus
