#pragma once
#include <cstddef>
#include <type_traits>

namespace codec {

// The position of the first codec that accepts Format, or the number of codecs if none does.
template <class Format, class... Codecs>
struct first_accepting {
    static constexpr std::size_t value = 0;
};

template <class Format, class First, class... Rest>
struct first_accepting<Format, First, Rest...> {
    static constexpr std::size_t value = [] {
        if constexpr (First::template accepts<Format>::value)
            return std::size_t{0};
        else
            return 1 + first_accepting<Format, Rest...>::value;
    }();
};

} // namespace codec
