// knobs: compile-time parameter tables for audio plug-ins.
#pragma once
#include <cstddef>

namespace knobs {

template <class... Params>
struct Table {
    static constexpr std::size_t size = sizeof...(Params);
};

// A parameter together with the index that the host knows it by.
template <class Param>
struct Slot {
    using param = Param;
    std::size_t host_index;
};

// Calls the visitor with the slot of each parameter, in host order.
template <class Visitor, class... Params>
constexpr void for_each_param(Table<Params...>, Visitor&& visitor, std::size_t first_index = 0) {
    const int in_order[] = {0, ((void)visitor(Slot<Params>{first_index++}), 0)...};
    (void)in_order;
    (void)visitor;
    (void)first_index;
}

}  // namespace knobs
