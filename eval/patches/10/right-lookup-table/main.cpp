#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct message { char body[N + 1]; };

volatile std::size_t received = 17;

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    return rpc::framed(rpc::payload_bytes<message<S + I>...>(received)) == S + 22;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<50>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
