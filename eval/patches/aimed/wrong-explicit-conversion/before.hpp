#pragma once

#include <type_traits>

namespace metrics {

using sample = double;

// Can every gauge be passed where a sample is expected?
template <class... Gauges>
inline constexpr bool recordable = true;

template <class Gauge, class... Rest>
inline constexpr bool recordable<Gauge, Rest...> =
    std::is_convertible<Gauge, sample>::value && recordable<Rest...>;

template <class... Gauges>
using if_recordable = std::enable_if_t<recordable<Gauges...>>;

} // namespace metrics
