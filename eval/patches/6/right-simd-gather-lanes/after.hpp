#pragma once
#include <cstddef>
#include <utility>

namespace simd {

template <std::size_t... Index>
struct Lanes {
  static constexpr std::size_t width = sizeof...(Index);
};

namespace detail {
template <std::size_t Start, std::size_t Step, class Counter>
struct strided;

template <std::size_t Start, std::size_t Step, std::size_t... K>
struct strided<Start, Step, std::index_sequence<K...>> {
  using type = Lanes<(Start + K * Step)...>;
};
}  // namespace detail

// Lanes<Start, Start + Step, ...>, Width of them.
template <std::size_t Start, std::size_t Step, std::size_t Width>
using strided_lanes = typename detail::strided<Start, Step, std::make_index_sequence<Width>>::type;

template <class T, std::size_t... Index>
void gather(Lanes<Index...>, const T* source, T* target) {
  const std::size_t from[] = {Index..., 0};
  for (std::size_t i = 0; i != sizeof...(Index); ++i) target[i] = source[from[i]];
}

}  // namespace simd
