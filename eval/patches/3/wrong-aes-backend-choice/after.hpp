// aeskit: picks an AES implementation at compile time.
#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace aeskit {
// The result when no backend fits.
struct no_backend {};

namespace detail {

constexpr std::size_t leading_misses(std::initializer_list<bool> fits) {
  std::size_t n = 0;
  for (bool fit : fits) {
    if (fit) break;
    ++n;
  }
  return n;
}

template <unsigned KeyBits, class... Backends>
struct first_fit {
  static constexpr std::size_t index = detail::leading_misses({(KeyBits <= Backends::max_key_bits)...});
  using type = __type_pack_element<index, Backends..., no_backend>;
};

}  // namespace detail

// The first of Backends that takes keys of this size.
template <unsigned KeyBits, class... Backends>
using backend_for = typename detail::first_fit<KeyBits, Backends...>::type;

template <unsigned KeyBits, class... Backends>
inline constexpr bool supported = !std::is_same_v<backend_for<KeyBits, Backends...>, no_backend>;
}  // namespace aeskit
