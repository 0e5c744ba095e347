#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace frame {

// Sum of the bytes of a constant frame, modulo 251.
template <unsigned char... Bytes>
struct checksum { static constexpr unsigned value = (0u + ... + Bytes) % 251u; };

}  // namespace frame
