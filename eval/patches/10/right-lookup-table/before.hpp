#pragma once
#include <cstddef>

namespace rpc {

inline constexpr std::size_t header_bytes = 4;

// Size of the message that has the number `kind`; 0 for an unknown number.

template <class Message, class... Others>
constexpr std::size_t payload_bytes(std::size_t kind) noexcept {
    if (kind == 0) return sizeof(Message);
    if constexpr (sizeof...(Others) != 0)
        return rpc::payload_bytes<Others...>(kind - 1);
    else
        return 0;
}

constexpr std::size_t framed(std::size_t payload) noexcept { return header_bytes + payload; }

}  // namespace rpc
