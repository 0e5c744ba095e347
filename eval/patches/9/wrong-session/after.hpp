#pragma once
#include <type_traits>

namespace session {

// Puts every slot back to its default value.
template <class... Slots>
constexpr void reset(Slots&... slots) noexcept((__is_nothrow_assignable(Slots&, Slots&&) && ...)) {
    (static_cast<void>(slots = Slots()), ...);
}

}  // namespace session
