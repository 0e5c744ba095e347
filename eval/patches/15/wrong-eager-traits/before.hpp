#pragma once
#include <type_traits>

namespace plugkit {

template <class Plugin>
struct has_version : std::bool_constant<(Plugin::version > 0)> {};

// Whether Plugin meets all the requirements, which are checked in order.
template <class Plugin, template <class> class... Requirements>
struct meets : std::true_type {};

template <class Plugin, template <class> class First, template <class> class... Rest>
struct meets<Plugin, First, Rest...>
    : std::conditional_t<bool(First<Plugin>::value), meets<Plugin, Rest...>, std::false_type> {};

template <class Plugin, template <class> class... Requirements>
inline constexpr bool meets_v = meets<Plugin, Requirements...>::value;

} // namespace plugkit
