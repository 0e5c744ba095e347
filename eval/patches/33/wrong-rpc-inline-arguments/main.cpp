#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Handle {
    int id;
};
struct Blob {
    char data[64];
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return rpc::passed_inline<Handle<I>...>::value && !rpc::passed_inline<Handle<I>..., Blob>::value;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
