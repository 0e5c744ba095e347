#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace stencil {

template <std::size_t I>
using Tap = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, class Body>
constexpr void visit_tap(Body& body) {
  static_cast<void>(body(Tap<I>{}));
}
}  // namespace detail

namespace detail {
template <class Body, std::size_t... I>
constexpr void visit_taps(Body& body, std::index_sequence<I...>) {
  using in_order = int[];
  static_cast<void>(in_order{0, (detail::visit_tap<I>(body), 0)...});
}
}  // namespace detail

// Calls body(Tap<0>{}) ... body(Tap<Width - 1>{}), in that order.
template <std::size_t Width, class Body>
constexpr void for_each_tap(Body&& body) {
  if constexpr (Width > 0) {
    detail::visit_taps(body, std::make_index_sequence<Width>{});
  }
}

template <std::size_t Width>
constexpr long convolve(const int (&weights)[Width], const int* pixels) {
  long sum = 0;
  stencil::for_each_tap<Width>([&](std::size_t i) { sum += static_cast<long>(weights[i]) * pixels[i]; });
  return sum;
}

}  // namespace stencil
