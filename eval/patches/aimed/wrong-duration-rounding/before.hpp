#pragma once
#include <chrono>

namespace agenda {
namespace detail {
template <class D>
constexpr D add_up(D d) { return d; }

template <class D, class E, class... Ds>
constexpr auto add_up(D d, E e, Ds... ds) {
    return d + detail::add_up(e, ds...);
}
}  // namespace detail

// The length of a series of slots, in the caller's unit.
template <class Unit, class Slot, class... Slots>
constexpr Unit total(Slot slot, Slots... slots) {
    return std::chrono::duration_cast<Unit>(detail::add_up(slot, slots...));
}

}  // namespace agenda
