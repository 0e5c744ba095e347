#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct Arg {};

template <int K, int... I>
constexpr bool one(std::integer_sequence<int, I...>) {
    return std::is_same_v<rpc::deferred_t<rpc::signature<Arg<K + I>...>>, rpc::signature<rpc::pending<Arg<K + I>>...>>;
}

template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) { return (one<K>(std::make_integer_sequence<int, 32>{}) && ...); }

int main() { return all(std::make_integer_sequence<int, 30>{}) ? 0 : 1; }
