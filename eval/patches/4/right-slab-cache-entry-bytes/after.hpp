#pragma once
#include <cstddef>

namespace slabcache {

inline constexpr std::size_t header_bytes = 12;
inline constexpr std::size_t granule = 8;

namespace detail {

constexpr std::size_t align_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }

template <class... Fields>
constexpr std::size_t end_of_fields() {
  const std::size_t sizes[] = {header_bytes, sizeof(Fields)...};
  const std::size_t aligns[] = {1, alignof(Fields)...};
  std::size_t at = 0;
  for (std::size_t i = 0; i != sizeof...(Fields) + 1; ++i) at = detail::align_up(at, aligns[i]) + sizes[i];
  return at;
}

}  // namespace detail

// Bytes of one entry: its header, then each field at its own alignment, rounded to a granule.
template <class... Fields>
inline constexpr std::size_t entry_bytes =
    detail::align_up(detail::end_of_fields<Fields...>(), granule);

template <std::size_t SlabBytes, class... Fields>
inline constexpr std::size_t entries_per_slab = SlabBytes / entry_bytes<Fields...>;

}  // namespace slabcache
