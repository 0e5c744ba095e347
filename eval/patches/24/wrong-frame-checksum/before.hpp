#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace frame {

// Sum of the bytes of a constant frame, modulo 251.
template <unsigned char... Bytes> struct checksum;
template <> struct checksum<> { static constexpr unsigned value = 0; };
template <unsigned char B, unsigned char... Bytes>
struct checksum<B, Bytes...> { static constexpr unsigned value = (B + checksum<Bytes...>::value) % 251u; };

}  // namespace frame
