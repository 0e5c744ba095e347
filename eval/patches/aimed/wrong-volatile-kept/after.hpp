#pragma once

#include <type_traits>

namespace mmio {

template <class... Words>
struct bus {};

// Can the bus transfer a word of this type? Qualifiers do not matter.
template <class Word, class Bus>
struct carries;

template <class Word, class... Words>
struct carries<Word, bus<Words...>> {
    static constexpr bool value = (__is_same(const Word, const Words) || ...);
};

} // namespace mmio
