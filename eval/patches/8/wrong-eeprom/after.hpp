#pragma once
#include <cstddef>

namespace eeprom {

// Bytes that the given settings take in the store.
template <class... Settings>
struct footprint {
    // one byte for each key
    static constexpr std::size_t value = (sizeof...(Settings) + ... + sizeof(Settings));
};

} // namespace eeprom
