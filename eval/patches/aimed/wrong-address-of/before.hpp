#pragma once

#include <cstddef>
#include <memory>

namespace scene {

// Is `target` the address of one of the nodes? Used to refuse cycles when re-parenting.
constexpr bool is_one_of(const void*) { return false; }

template <class Node, class... Rest>
constexpr bool is_one_of(const void* target, const Node& node, const Rest&... rest)
{
    if (target == std::addressof(node))
        return true;
    return scene::is_one_of(target, rest...);
}

} // namespace scene
