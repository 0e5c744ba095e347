#pragma once
#include <cstddef>
#include <utility>
#include <variant>

namespace wire {
namespace detail {
template <class V, std::size_t I>
constexpr V blank_from(std::size_t tag) {
    if constexpr (I + 1 == std::variant_size_v<V>) return V(std::in_place_index<I>);
    else return tag == I ? V(std::in_place_index<I>) : detail::blank_from<V, I + 1>(tag);
}
}  // namespace detail

// An empty message of the kind that the tag names. The last alternative stands for unknown tags.
template <class Message>
constexpr Message blank(std::size_t tag) {
    return detail::blank_from<Message, 0>(tag);
}

}  // namespace wire
