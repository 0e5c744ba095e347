#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace di {

namespace detail {
constexpr std::size_t position(std::initializer_list<bool> hits) {
    std::size_t found = hits.size(), i = 0;
    for (bool hit : hits) {
        if (hit) found = i;
        ++i;
    }
    return found;
}
} // namespace detail

// The slot that holds a service, or the number of slots if none does.
template <class Service, class... Slots>
struct slot_of {
    static constexpr std::size_t value = detail::position({std::is_same_v<Service, Slots>...});
};

} // namespace di
