#ifndef WIRE_LAYOUT_HPP
#define WIRE_LAYOUT_HPP
#include <cstddef>

namespace wire {

constexpr std::size_t header_bytes = 4;

// The bytes that the fields take when written with no padding.
template <typename... Fields>
struct packed_size;

namespace detail {
template <typename... Fields>
constexpr std::size_t add_sizes() {
    const std::size_t sizes[] = {0, sizeof(Fields)...};
    std::size_t total = 0;
    for (std::size_t size : sizes) total += size;
    return total;
}
}  // namespace detail

template <typename... Fields>
struct packed_size {
    static constexpr std::size_t value = detail::add_sizes<Fields...>();
};

template <typename... Fields>
constexpr std::size_t frame_size() {
    return header_bytes + packed_size<Fields...>::value;
}

}  // namespace wire
#endif
