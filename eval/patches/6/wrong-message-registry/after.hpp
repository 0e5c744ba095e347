#pragma once
#include <type_traits>

namespace bus {

template <unsigned Id>
struct Message {
    static constexpr unsigned id = Id;
};

// True when no two of the messages share an id.
namespace detail {
template <unsigned... Ids>
constexpr bool distinct() {
    const unsigned ids[] = {Ids..., 0};
    bool seen[2048] = {};
    for (unsigned i = 0; i < sizeof...(Ids); ++i) {
        bool& slot = seen[ids[i] & 0x7ff];
        if (slot) return false;
        slot = true;
    }
    return true;
}
}  // namespace detail

template <class... Messages>
struct DistinctIds : std::bool_constant<detail::distinct<Messages::id...>()> {};

template <class... Messages>
inline constexpr bool distinct_ids_v = DistinctIds<Messages...>::value;

// The messages that one CAN node may send.
template <class... Messages>
struct Registry {
    static_assert(distinct_ids_v<Messages...>, "two messages share an id");
    static constexpr unsigned size = sizeof...(Messages);
};

}  // namespace bus
