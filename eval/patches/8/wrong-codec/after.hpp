#pragma once
#include <cstddef>
#include <type_traits>

namespace codec {

namespace detail {
template <bool... Hits>
constexpr std::size_t first_hit() {
    constexpr bool hits[] = {Hits..., true};
    std::size_t i = 0;
    while (!hits[i]) ++i;
    return i;
}
} // namespace detail

// The position of the first codec that accepts Format, or the number of codecs if none does.
template <class Format, class... Codecs>
struct first_accepting {
    static constexpr std::size_t value = detail::first_hit<Codecs::template accepts<Format>::value...>();
};

} // namespace codec
