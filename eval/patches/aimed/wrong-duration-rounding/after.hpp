#pragma once
#include <chrono>

namespace agenda {

// The length of a series of slots, in the caller's unit.
template <class Unit, class Slot, class... Slots>
constexpr Unit total(Slot slot, Slots... slots) {
    Unit sum = std::chrono::duration_cast<Unit>(slot);
    ((sum += std::chrono::duration_cast<Unit>(slots)), ...);
    return sum;
}

}  // namespace agenda
