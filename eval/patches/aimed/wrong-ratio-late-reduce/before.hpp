#pragma once
#include <cstdint>
#include <ratio>

namespace units {
namespace detail {
template <class... Rs>
struct product {
    using type = std::ratio<1>;
};

template <class R, class... Rs>
struct product<R, Rs...> {
    using type = typename std::ratio_multiply<R, typename product<Rs...>::type>::type;
};
}  // namespace detail

// The overall factor of a series of conversions, in lowest terms.
template <class... Steps>
using scale_t = typename detail::product<Steps...>::type;

}  // namespace units
