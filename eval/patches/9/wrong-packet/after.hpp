#pragma once
#include <cstddef>

namespace packet {

// The bytes that these fields take in a packet.
template <class... Fields>
struct encoded_size {
    static constexpr std::size_t value = (std::size_t{0} + ... + sizeof(Fields));
};

}  // namespace packet
