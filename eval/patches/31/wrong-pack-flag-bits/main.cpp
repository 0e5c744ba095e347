#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool one(std::index_sequence<I...>) {
    return status::pack_flags(T(I % 2)...) == 0xAAAAAAAAu;
}
template <class... T> bool run() { return (one<T>(std::make_index_sequence<32>{}) && ...); }
int main() {
    return !run<bool, char, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long, long long>();
}
