#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    std::optional<T> o[sizeof...(I)];
    o[5] = T{1};
    return cli::mutually_exclusive(o[I]...);
}

int main() {
    std::make_index_sequence<100> s;
    return check<int>(s) && check<long>(s) ? 0 : 1;
}
