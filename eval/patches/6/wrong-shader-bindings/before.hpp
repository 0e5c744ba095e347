#pragma once
#include <cstddef>
#include <utility>

namespace gfx {

template <std::size_t Slot>
using slot = std::integral_constant<std::size_t, Slot>;

// Calls bind(slot<S>{}) for each S in [First, Last), in steps of Step.
template <std::size_t First, std::size_t Last, std::size_t Step = 1, class Bind>
constexpr void for_each_slot([[maybe_unused]] Bind& bind) {
    static_assert(Step > 0, "the step must be positive");
    if constexpr (First < Last) {
        bind(slot<First>{});
        for_each_slot<First + Step, Last, Step>(bind);
    }
}

}  // namespace gfx
