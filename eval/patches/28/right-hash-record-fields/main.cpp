#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    digest::fnv1a a, b;
    digest::feed(a, static_cast<T>(I)...);
    for (std::size_t i = 0; i < sizeof...(I); ++i) b.add(static_cast<T>(i));
    return a.state == b.state;
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<int>(s) && check<long>(s) && check<unsigned>(s) && check<short>(s));
}
