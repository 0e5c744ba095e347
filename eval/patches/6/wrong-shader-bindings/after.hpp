#pragma once
#include <cstddef>
#include <utility>

namespace gfx {

template <std::size_t Slot>
using slot = std::integral_constant<std::size_t, Slot>;

// Calls bind(slot<S>{}) for each S in [First, Last), in steps of Step.
namespace detail {
template <std::size_t First, std::size_t Step, class Bind, std::size_t... I>
constexpr void bind_slots(Bind& bind, std::index_sequence<I...>) {
    (static_cast<void>(bind(slot<First + I * Step>{})), ...);
}
}  // namespace detail

template <std::size_t First, std::size_t Last, std::size_t Step = 1, class Bind>
constexpr void for_each_slot([[maybe_unused]] Bind& bind) {
    static_assert(Step > 0, "the step must be positive");
    if constexpr (First < Last) {
        constexpr std::size_t count = (Last + Step - 1) / Step - First / Step;
        detail::bind_slots<First, Step>(bind, std::make_index_sequence<count>{});
    }
}

}  // namespace gfx
