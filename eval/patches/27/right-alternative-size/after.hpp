#pragma once

#include <cstddef>

namespace msg {

// The size of the alternative at a run-time index, or 0 if there is none.
template <class T, class... Rest>
constexpr std::size_t alternative_size(std::size_t index) noexcept {
    constexpr std::size_t sizes[] = {sizeof(T), sizeof(Rest)...};
    return index <= sizeof...(Rest) ? sizes[index] : 0;
}

template <class... Ts>
struct envelope {
    std::size_t index;

    constexpr std::size_t payload_size() const noexcept {
        return msg::alternative_size<Ts...>(index);
    }
};

} // namespace msg
