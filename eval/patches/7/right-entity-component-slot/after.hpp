#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

constexpr std::size_t no_slot = static_cast<std::size_t>(-1);

namespace detail {
template <class Wanted, class... Components>
constexpr std::size_t find_slot() noexcept {
    const bool same[] = {__is_same(Wanted, Components)..., false};
    for (std::size_t i = 0; i != sizeof...(Components); ++i)
        if (same[i]) return i;
    return no_slot;
}
}  // namespace detail

// The first position of Wanted among Components, or no_slot.
template <class Wanted, class... Components>
inline constexpr std::size_t slot_of = detail::find_slot<Wanted, Components...>();

template <class... Components>
struct archetype {
    template <class C>
    static constexpr bool has = slot_of<C, Components...> != no_slot;
};

}  // namespace ecs
