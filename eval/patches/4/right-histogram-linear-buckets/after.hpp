#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace gauge {

// The upper bounds of a histogram's buckets; one more bucket takes the overflow.
template <std::uint64_t... Bounds>
struct buckets {
  static constexpr std::size_t count() { return sizeof...(Bounds) + 1; }

  static constexpr std::size_t index(std::uint64_t sample) {
    const std::uint64_t upper[] = {Bounds..., UINT64_MAX};
    std::size_t i = 0;
    while (sample > upper[i]) ++i;
    return i;
  }
};

namespace detail {

template <std::uint64_t Start, std::uint64_t Width, class Steps>
struct spaced;

template <std::uint64_t Start, std::uint64_t Width, std::size_t... Step>
struct spaced<Start, Width, std::index_sequence<Step...>> {
  using type = buckets<(Start + Width * Step)...>;
};

}  // namespace detail

// Count bounds: Start, Start + Width, Start + 2 * Width, ...
template <std::uint64_t Start, std::uint64_t Width, std::size_t Count>
using linear_buckets = typename detail::spaced<Start, Width, std::make_index_sequence<Count>>::type;

}  // namespace gauge
