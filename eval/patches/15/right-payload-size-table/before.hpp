#pragma once
#include <cstddef>

namespace rpc {

template <class... Messages>
struct protocol {};

// The payload size of the message with this tag; 0 for an unknown tag.
namespace detail {
template <class Message, class... Others>
constexpr std::size_t size_at(std::size_t tag) noexcept {
    if (tag == 0) return sizeof(Message);
    if constexpr (sizeof...(Others) != 0)
        return detail::size_at<Others...>(tag - 1);
    else
        return 0;
}
}  // namespace detail

template <class... Messages>
constexpr std::size_t payload_size(protocol<Messages...>, [[maybe_unused]] std::size_t tag) noexcept {
    if constexpr (sizeof...(Messages) != 0)
        return detail::size_at<Messages...>(tag);
    else
        return 0;
}

}  // namespace rpc
