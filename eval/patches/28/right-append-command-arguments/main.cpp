#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool check(const T& word, std::index_sequence<I...>) {
    proc::command c;
    return proc::add_args(c, "cc", ((void)I, word)...).argv.size() == sizeof...(I) + 1 && c.argv.back() == "-v";
}
int main() {
    std::make_index_sequence<100> s;
    const char* p = "-v";
    return !(check(p, s) && check("-v", s) && check(std::string("-v"), s));
}
