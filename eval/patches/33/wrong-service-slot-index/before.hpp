#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace di {

// The slot that holds a service, or the number of slots if none does.
template <class Service, class... Slots>
struct slot_of {
    static constexpr std::size_t value = 0;
};

template <class Service, class First, class... Rest>
struct slot_of<Service, First, Rest...> {
    static constexpr std::size_t value =
        std::is_same_v<Service, First> ? 0 : 1 + slot_of<Service, Rest...>::value;
};

} // namespace di
