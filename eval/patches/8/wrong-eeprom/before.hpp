#pragma once
#include <cstddef>

namespace eeprom {

// Bytes that the given settings take in the store.
template <class... Settings>
struct footprint;

template <>
struct footprint<> {
    static constexpr std::size_t value = 0;
};

template <class Setting>
struct footprint<Setting> {
    static constexpr std::size_t value = sizeof(Setting) + 1; // one byte for the key
};

template <class First, class Second, class... Rest>
struct footprint<First, Second, Rest...> {
    static constexpr std::size_t value = footprint<First>::value + footprint<Second, Rest...>::value;
};

} // namespace eeprom
