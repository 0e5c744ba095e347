#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> rpc::params<char[I + 1]...> big(std::index_sequence<I...>);
static_assert(rpc::encode_params_t<std::decay, decltype(big(std::make_index_sequence<300>{}))>::arity == 300);
static_assert(std::is_same_v<rpc::encode_params_t<std::decay, rpc::params<>>, rpc::params<>>);
static_assert(std::is_same_v<rpc::encode_params_t<std::decay, rpc::params<const int&, void, rpc::params<int>>>,
                             rpc::params<int, void, rpc::params<int>>>);
int main() {}
