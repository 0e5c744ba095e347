#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct key {};
template <class... Options> struct config {
    template <std::size_t K> using get = policy::lookup_t<key<K>, char, Options...>;
};
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    using c = config<policy::option<key<I>, char[I + 2]>...>;
    return ((sizeof(typename c::template get<I>) == I + 2) && ...);
}
int main() { return run(std::make_index_sequence<60>{}) ? 0 : 1; }
