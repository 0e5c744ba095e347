#pragma once
#include <cstddef>

namespace rpc {

inline constexpr std::size_t header_bytes = 4;

// Size of the message that has the number `kind`; 0 for an unknown number.

template <class Message, class... Others>
constexpr std::size_t payload_bytes(std::size_t kind) noexcept {
    constexpr std::size_t sizes[] = {sizeof(Message), sizeof(Others)...};
    return kind <= sizeof...(Others) ? sizes[kind] : 0;
}

constexpr std::size_t framed(std::size_t payload) noexcept { return header_bytes + payload; }

}  // namespace rpc
