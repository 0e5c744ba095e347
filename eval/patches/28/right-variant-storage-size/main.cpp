#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    poly::storage<T[I + 1]...> s{};
    return sizeof s.bytes == sizeof(T) * sizeof...(I);
}
int main() {
    std::make_index_sequence<140> s;
    return !(check<char>(s) && check<int>(s) && check<double>(s) && check<short>(s));
}
