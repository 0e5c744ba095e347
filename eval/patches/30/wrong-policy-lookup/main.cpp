#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct key;
template <std::size_t> struct value;
template <class... Options>
struct settings {
    template <class K> using get = config::lookup<K, void, Options...>;
};
template <std::size_t... I>
constexpr bool run(std::index_sequence<I...>) {
    using s = settings<config::option<key<I>, value<I>>...>;
    return (std::is_same_v<typename s::template get<key<I>>, value<I>> && ...) &&
           std::is_void_v<typename s::template get<int>>;
}

int main() { return run(std::make_index_sequence<70>{}) ? 0 : 1; }
