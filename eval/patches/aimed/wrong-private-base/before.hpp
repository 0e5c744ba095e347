#pragma once

#include <cstddef>
#include <type_traits>

namespace host {

struct plugin {
    int priority = 0;
};

// How many of the types can be registered as plug-ins.
template <class... Ts>
struct plugin_count {
    static constexpr std::size_t value = 0;
};

template <class T, class... Rest>
struct plugin_count<T, Rest...> {
    static constexpr std::size_t value =
        (std::is_base_of<plugin, T>::value &&
         std::is_convertible<std::add_pointer_t<T>, const volatile plugin*>::value) +
        plugin_count<Rest...>::value;
};

} // namespace host
