#pragma once

#include <functional>
#include <tuple>
#include <type_traits>

namespace undo {

// Copies the arguments of a command, so that it can be replayed later.
constexpr std::tuple<> snapshot() { return {}; }

template <class Arg, class... Rest>
constexpr auto snapshot(Arg arg, Rest... rest)
{
    return std::tuple_cat(std::tuple<Arg>(arg),
                          undo::snapshot(rest...));
}

} // namespace undo
