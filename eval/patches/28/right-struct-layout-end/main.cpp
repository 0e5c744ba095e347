#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return abi_layout::argument_block_size<T[I + 1]...>() == sizeof(T) * (sizeof...(I) * (sizeof...(I) + 1) / 2);
}
int main() {
    std::make_index_sequence<128> s;
    return !(check<char>(s) && check<int>(s) && check<double>(s) && check<short>(s));
}
