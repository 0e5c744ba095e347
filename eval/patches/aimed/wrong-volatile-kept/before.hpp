#pragma once

#include <type_traits>

namespace mmio {

template <class... Words>
struct bus {};

// Can the bus transfer a word of this type? Qualifiers do not matter.
template <class Word, class Bus>
struct carries;

template <class Word>
struct carries<Word, bus<>> {
    static constexpr bool value = false;
};

template <class Word, class First, class... Rest>
struct carries<Word, bus<First, Rest...>> {
    static constexpr bool value =
        std::is_same<std::remove_cv_t<Word>, std::remove_cv_t<First>>::value ||
        carries<Word, bus<Rest...>>::value;
};

} // namespace mmio
