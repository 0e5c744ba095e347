#pragma once
#include <cstddef>
#include <type_traits>

namespace metrics {

namespace detail {
template <long long... Bounds>
constexpr bool is_ascending() {
  const long long bounds[] = {Bounds..., 0};  // padded, so that it is never empty
  for (std::size_t i = 1; i < sizeof...(Bounds); ++i)
    if (bounds[i - 1] >= bounds[i]) return false;
  return true;
}
}  // namespace detail

// Whether each bound is above the one before it.
template <long long... Bounds>
struct ascending : std::bool_constant<detail::is_ascending<Bounds...>()> {};

// One bucket per inclusive upper bound, and one for everything above.
template <long long... Bounds>
struct Histogram {
  static_assert(ascending<Bounds...>::value, "bucket bounds must ascend");
  unsigned counts[sizeof...(Bounds) + 1] = {};

  void observe(long long value) {
    const long long bounds[] = {Bounds..., 0};
    std::size_t bucket = 0;
    while (bucket != sizeof...(Bounds) && value > bounds[bucket]) ++bucket;
    ++counts[bucket];
  }
};

}  // namespace metrics
