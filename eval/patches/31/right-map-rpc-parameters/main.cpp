#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct arg;
template <class T> struct by_handle { using type = T*; };
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return std::is_same_v<rpc::encode_params_t<by_handle, rpc::params<arg<I>...>>, rpc::params<arg<I>*...>>;
}
int main() { return !(run(std::make_index_sequence<140>{}) && run(std::make_index_sequence<120>{}) && run(std::make_index_sequence<100>{})); }
