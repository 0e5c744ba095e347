#pragma once

#include <type_traits>

namespace metrics {

using sample = double;

// Can every gauge be passed where a sample is expected?
template <class... Gauges>
inline constexpr bool recordable = (__is_constructible(sample, Gauges) && ...);

template <class... Gauges>
using if_recordable = std::enable_if_t<recordable<Gauges...>>;

} // namespace metrics
