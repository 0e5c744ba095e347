#pragma once
#include <type_traits>

namespace plugin {

// Whether a host with this ABI can load the whole chain.
template <int Abi, class... Plugins>
struct loadable : std::bool_constant<((Plugins::min_abi <= Abi) && ...)> {};

}  // namespace plugin
