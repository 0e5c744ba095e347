#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(const T& word, std::index_sequence<I...>) {
    const std::string s = route::join("api", ((void)I, word)...);
    return s.size() == 3 + 3 * sizeof...(I) && s.compare(0, 9, "api/v1/v1") == 0;
}
int main() {
    std::make_index_sequence<100> s;
    const char* p = "v1";
    return !(check(p, s) && check(std::string_view("v1"), s) && check(std::string("v1"), s));
}
