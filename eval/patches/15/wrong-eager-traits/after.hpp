#pragma once
#include <type_traits>

namespace plugkit {

template <class Plugin>
struct has_version : std::bool_constant<(Plugin::version > 0)> {};

// Whether Plugin meets all the requirements, which are checked in order.
template <class Plugin, template <class> class... Requirements>
struct meets : std::bool_constant<(bool(Requirements<Plugin>::value) && ...)> {};

template <class Plugin, template <class> class... Requirements>
inline constexpr bool meets_v = meets<Plugin, Requirements...>::value;

} // namespace plugkit
