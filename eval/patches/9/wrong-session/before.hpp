#pragma once
#include <type_traits>

namespace session {

// Puts every slot back to its default value.
constexpr void reset() noexcept {}

template <class Slot, class... Rest>
constexpr void reset(Slot& slot, Rest&... rest)
    noexcept(noexcept(slot = Slot()) && (noexcept(rest = Rest()) && ...)) {
    slot = Slot();
    session::reset(rest...);
}

}  // namespace session
