#pragma once

#include <cstddef>

namespace cli {

template <class... Options>
struct option_set {};

// How many of the options have the trait.
template <template <class> class Trait, class Set>
struct count_options;

namespace detail {
template <std::size_t N>
constexpr std::size_t total(const int (&hits)[N]) noexcept {
    std::size_t n = 0;
    for (int hit : hits) n += static_cast<std::size_t>(hit);
    return n;
}
} // namespace detail

template <template <class> class Trait, class... Os>
struct count_options<Trait, option_set<Os...>> {
    static constexpr std::size_t value = detail::total<sizeof...(Os) + 1>({0, (Trait<Os>::value ? 1 : 0)...});
};

template <template <class> class Trait, class Set>
inline constexpr std::size_t count_options_v = count_options<Trait, Set>::value;

} // namespace cli
