#pragma once
#include <cstdint>
#include <type_traits>

namespace ember {

enum class resource { uniform_buffer, storage_buffer, texture, sampler };

template <std::uint32_t Slot, resource Kind>
struct binding {
    static constexpr std::uint32_t slot = Slot;
    static constexpr resource kind = Kind;
};

namespace detail {
constexpr bool no_repeats(const std::uint32_t* slots, unsigned count) {
    std::uint64_t seen = 0;
    for (unsigned i = 0; i < count; ++i) {
        const std::uint64_t bit = std::uint64_t{1} << slots[i];
        if (seen & bit) return false;
        seen |= bit;
    }
    return true;
}

template <std::uint32_t... Slots>
inline constexpr std::uint32_t slot_table[sizeof...(Slots) + 1] = {Slots...};

template <std::uint32_t... Slots>
inline constexpr bool distinct = no_repeats(slot_table<Slots...>, sizeof...(Slots));
}  // namespace detail

// True if no two bindings of a descriptor set share a slot.
template <class... Bindings>
inline constexpr bool valid_set_v = detail::distinct<Bindings::slot...>;

}  // namespace ember
