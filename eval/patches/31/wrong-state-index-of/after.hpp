#pragma once

#include <cstddef>
#include <type_traits>

namespace fsm {

template <class... States>
struct states {
    static constexpr std::size_t count = sizeof...(States);
};

// The position of a state, or the count if it is not listed.
template <class S, class List>
struct state_index;

template <class S, class... All>
struct state_index<S, states<All...>> {
    static constexpr std::size_t value = [] {
        const bool same[] = {std::is_same_v<S, All>..., false};
        std::size_t at = sizeof...(All);
        for (std::size_t i = 0; i != sizeof...(All); ++i)
            if (same[i]) at = i;
        return at;
    }();
};

template <class S, class List>
inline constexpr std::size_t state_index_v = state_index<S, List>::value;

} // namespace fsm
