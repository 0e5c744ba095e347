#pragma once
namespace simd {

// A shuffle pattern: which source lane goes to each position.
template <unsigned... Lane>
struct lanes {
  static constexpr unsigned width() { return sizeof...(Lane); }
};

namespace detail {
template <unsigned Left, unsigned... Lane>
struct count_down {
  using type = typename count_down<Left - 1, Left - 1, Lane...>::type;
};
template <unsigned... Lane>
struct count_down<0, Lane...> {
  using type = lanes<Lane...>;
};
}  // namespace detail

template <unsigned Width>
struct identity_shuffle {
  using type = typename detail::count_down<Width>::type;
};

template <unsigned Width>
using identity_shuffle_t = typename identity_shuffle<Width>::type;

}  // namespace simd
