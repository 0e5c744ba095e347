#pragma once
#include <type_traits>

namespace plugin {

// Whether a plug-in can be loaded while the host runs.
template <class P>
struct hot_loadable : std::bool_constant<P::reloadable> {};

// Whether all of them can.
template <class... Ps>
struct all_hot : std::bool_constant<(hot_loadable<Ps>::value && ...)> {};

} // namespace plugin
