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
    static constexpr std::size_t value = (std::size_t{0} + ... + __is_base_of(plugin, Ts));
};

} // namespace host
