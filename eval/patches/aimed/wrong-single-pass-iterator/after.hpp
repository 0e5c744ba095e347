#pragma once
#include <cstddef>
#include <iterator>

namespace rowio {

// Copies the leading items of a range into the given variables.
// Returns how many of them were filled.
template <class It>
constexpr std::size_t unpack(It, It) {
    return 0;
}

template <class It, class Out, class... Outs>
constexpr std::size_t unpack(It first, It last, Out& out, Outs&... outs) {
    if (first == last) return 0;
    const auto available = static_cast<std::size_t>(std::distance(first, last));
    out = *first;
    ++first;
    std::size_t filled = 1;
    (void)((filled < available && (outs = *first, ++first, ++filled, true)) && ...);
    return filled;
}

}  // namespace rowio
