#include "lib.hpp"

template <class T, std::size_t> using field = T;
template <class T, std::size_t... I>
constexpr bool check(std::index_sequence<I...>) { return layout::extent<char, field<T, I>...> == sizeof(T) * (sizeof...(I) + 1); }
int main() {
    std::make_index_sequence<120> s;
    return check<short>(s) && check<int>(s) && check<double>(s) && check<char>(s) ? 0 : 1;
}
