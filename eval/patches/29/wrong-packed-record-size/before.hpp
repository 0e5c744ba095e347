#pragma once
#include <cstddef>

namespace layout {
constexpr std::size_t round_up(std::size_t n, std::size_t a) noexcept {
  return (n + a - 1) / a * a;
}

// The offset just past the last field, when the first is placed at or after Start.
template <std::size_t Start, class... Fields>
struct end_offset {
  static constexpr std::size_t value = Start;
};

template <std::size_t Start, class F, class... Rest>
struct end_offset<Start, F, Rest...> {
  static constexpr std::size_t value =
      end_offset<round_up(Start, alignof(F)) + sizeof(F), Rest...>::value;
};

template <class... Fields>
inline constexpr std::size_t record_bytes = end_offset<0, Fields...>::value;
}  // namespace layout
