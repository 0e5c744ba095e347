#pragma once
#include <cstddef>

namespace rpc {

template <class... Messages>
struct protocol {};

// The payload size of the message with this tag; 0 for an unknown tag.
template <class... Messages>
constexpr std::size_t payload_size(protocol<Messages...>, [[maybe_unused]] std::size_t tag) noexcept {
    constexpr std::size_t sizes[] = {sizeof(Messages)..., 0};
    return tag < sizeof...(Messages) ? sizes[tag] : 0;
}

}  // namespace rpc
