#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    binlog::record r;
    binlog::write(r, static_cast<T>(I)...);
    T last;
    std::memcpy(&last, r.bytes + r.size - sizeof(T), sizeof(T));
    return r.size == sizeof(T) * sizeof...(I) && last == T(119);
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<int>(s) && check<short>(s) && check<double>(s) && check<long>(s));
}
