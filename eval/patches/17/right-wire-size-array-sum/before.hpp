#ifndef WIRE_LAYOUT_HPP
#define WIRE_LAYOUT_HPP
#include <cstddef>

namespace wire {

constexpr std::size_t header_bytes = 4;

// The bytes that the fields take when written with no padding.
template <typename... Fields>
struct packed_size;

template <>
struct packed_size<> {
    static constexpr std::size_t value = 0;
};

template <typename First, typename... Rest>
struct packed_size<First, Rest...> {
    static constexpr std::size_t value = sizeof(First) + packed_size<Rest...>::value;
};

template <typename... Fields>
constexpr std::size_t frame_size() {
    return header_bytes + packed_size<Fields...>::value;
}

}  // namespace wire
#endif
