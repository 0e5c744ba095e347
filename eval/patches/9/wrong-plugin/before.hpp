#pragma once
#include <type_traits>

namespace plugin {

// Whether a host with this ABI can load the whole chain.
template <int Abi, class... Plugins>
struct loadable : std::true_type {};

template <int Abi, class First, class... Rest>
struct loadable<Abi, First, Rest...>
    : std::bool_constant<
          std::conditional_t<(First::min_abi <= Abi), loadable<Abi, Rest...>, std::false_type>::value> {};

}  // namespace plugin
