#pragma once
namespace simd {

// A shuffle pattern: which source lane goes to each position.
template <unsigned... Lane>
struct lanes {
  static constexpr unsigned width() { return sizeof...(Lane); }
};

namespace detail {
template <class T, T... Lane>
struct as_lanes {
  using type = lanes<Lane...>;
};
}  // namespace detail

template <unsigned Width>
struct identity_shuffle {
  using type = typename __make_integer_seq<detail::as_lanes, unsigned, Width>::type;
};

template <unsigned Width>
using identity_shuffle_t = typename identity_shuffle<Width>::type;

}  // namespace simd
