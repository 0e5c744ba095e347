#pragma once
#include <type_traits>

namespace plugin {

// Whether a plug-in can be loaded while the host runs.
template <class P>
struct hot_loadable : std::bool_constant<P::reloadable> {};

// Whether all of them can.
template <class... Ps>
struct all_hot : std::true_type {};

template <class P, class... Ps>
struct all_hot<P, Ps...>
    : std::conditional_t<hot_loadable<P>::value, all_hot<Ps...>, std::false_type> {};

} // namespace plugin
