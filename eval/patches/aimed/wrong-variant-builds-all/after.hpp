#pragma once
#include <cstddef>
#include <utility>
#include <variant>

namespace wire {
namespace detail {
template <class V, std::size_t... I>
constexpr V blank_of(std::size_t tag, std::index_sequence<I...>) {
    const V all[] = {V(std::in_place_index<I>)...};
    return all[tag < sizeof...(I) ? tag : sizeof...(I) - 1];
}
}  // namespace detail

// An empty message of the kind that the tag names. The last alternative stands for unknown tags.
template <class Message>
constexpr Message blank(std::size_t tag) {
    return detail::blank_of<Message>(tag, std::make_index_sequence<std::variant_size_v<Message>>{});
}

}  // namespace wire
