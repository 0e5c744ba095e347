#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace proto {

// Bytes that the types take on the wire. Specialise wire_size<T> for a type with its own encoding.
namespace detail {
template <class... Ts>
constexpr std::size_t total_size() {
    const std::size_t sizes[] = {0, sizeof(Ts)...};
    std::size_t sum = 0;
    for (std::size_t s : sizes) sum += s;
    return sum;
}
}  // namespace detail
template <class... Ts> struct wire_size { static constexpr std::size_t value = 0; };
template <class T> struct wire_size<T> { static constexpr std::size_t value = sizeof(T); };
template <class T, class U, class... Ts>
struct wire_size<T, U, Ts...> {
    static constexpr std::size_t value = detail::total_size<T, U, Ts...>();
};

}  // namespace proto
