#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace polycol {

inline constexpr std::size_t no_segment = static_cast<std::size_t>(-1);

namespace detail {

constexpr std::size_t first_hit(std::initializer_list<bool> hits) {
  std::size_t i = 0;
  for (bool hit : hits) {
    if (hit) return i;
    ++i;
  }
  return no_segment;
}

template <class T, class... Ts>
inline constexpr std::size_t position = detail::first_hit({__is_same(T, Ts)...});

}  // namespace detail

// The first segment that stores exactly T, or no_segment.
template <class T, class... Stored>
inline constexpr std::size_t segment_of_v = detail::position<T, Stored...>;

template <class... Stored>
struct segment_map {
  template <class T>
  static constexpr std::size_t index() noexcept { return segment_of_v<T, Stored...>; }

  template <class T>
  static constexpr bool stores() noexcept { return segment_of_v<T, Stored...> != no_segment; }
};

}  // namespace polycol
