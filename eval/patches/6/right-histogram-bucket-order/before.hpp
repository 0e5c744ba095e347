#pragma once
#include <cstddef>
#include <type_traits>

namespace metrics {

// Whether each bound is above the one before it.
template <long long... Bounds>
struct ascending : std::true_type {};

template <long long Low, long long High, long long... Above>
struct ascending<Low, High, Above...> : std::bool_constant<(Low < High) && ascending<High, Above...>::value> {};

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
