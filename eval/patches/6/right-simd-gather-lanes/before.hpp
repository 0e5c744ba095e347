#pragma once
#include <cstddef>
#include <utility>

namespace simd {

template <std::size_t... Index>
struct Lanes {
  static constexpr std::size_t width = sizeof...(Index);
};

namespace detail {
template <std::size_t Next, std::size_t Step, std::size_t Left, std::size_t... Done>
struct strided {
  using type = typename strided<Next + Step, Step, Left - 1, Done..., Next>::type;
};

template <std::size_t Next, std::size_t Step, std::size_t... Done>
struct strided<Next, Step, 0, Done...> {
  using type = Lanes<Done...>;
};
}  // namespace detail

// Lanes<Start, Start + Step, ...>, Width of them.
template <std::size_t Start, std::size_t Step, std::size_t Width>
using strided_lanes = typename detail::strided<Start, Step, Width>::type;

template <class T, std::size_t... Index>
void gather(Lanes<Index...>, const T* source, T* target) {
  const std::size_t from[] = {Index..., 0};
  for (std::size_t i = 0; i != sizeof...(Index); ++i) target[i] = source[from[i]];
}

}  // namespace simd
