#pragma once
#include <cstddef>

namespace layout {
constexpr std::size_t round_up(std::size_t n, std::size_t a) noexcept {
  return (n + a - 1) / a * a;
}

// The offset just past the last field, when the first is placed at or after Start.
namespace detail {
template <class... Fields>
constexpr std::size_t span() noexcept {
  const std::size_t sizes[] = {0, sizeof(Fields)...};
  const std::size_t aligns[] = {1, alignof(Fields)...};
  std::size_t at = 0;
  for (std::size_t i = 1; i <= sizeof...(Fields); ++i) at = round_up(at, aligns[i]) + sizes[i];
  return at;
}
}  // namespace detail

template <std::size_t Start, class... Fields>
struct end_offset {
  static constexpr std::size_t value = Start;
};

template <std::size_t Start, class F, class... Rest>
struct end_offset<Start, F, Rest...> {
  static constexpr std::size_t value = round_up(Start, alignof(F)) + detail::span<F, Rest...>();
};

template <class... Fields>
inline constexpr std::size_t record_bytes = end_offset<0, Fields...>::value;
}  // namespace layout
