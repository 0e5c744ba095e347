#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return telemetry::all_within({0, 500}, static_cast<T>(I)...) &&
           !telemetry::all_within({0, 50}, static_cast<T>(I)...);
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<int>(s) && check<float>(s) && check<double>(s) && check<long>(s));
}
