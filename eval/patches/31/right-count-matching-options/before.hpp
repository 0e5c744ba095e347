#pragma once

#include <cstddef>

namespace cli {

template <class... Options>
struct option_set {};

// How many of the options have the trait.
template <template <class> class Trait, class Set>
struct count_options;

template <template <class> class Trait>
struct count_options<Trait, option_set<>> {
    static constexpr std::size_t value = 0;
};

template <template <class> class Trait, class O, class... Os>
struct count_options<Trait, option_set<O, Os...>> {
    static constexpr std::size_t value =
        (Trait<O>::value ? 1 : 0) + count_options<Trait, option_set<Os...>>::value;
};

template <template <class> class Trait, class Set>
inline constexpr std::size_t count_options_v = count_options<Trait, Set>::value;

} // namespace cli
