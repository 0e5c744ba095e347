#include "lib.hpp"
#include <utility>

struct is_not {
    int banned;
    int* calls;
    bool operator()(int v) const { ++*calls; return v != banned; }
};
template <int... I>
bool check(int v, std::size_t want, int want_calls, std::integer_sequence<int, I...>) {
    int calls = 0;
    return forms::first_broken(v, is_not{I, &calls}...) == want && calls == want_calls;
}
int main() {
    std::make_integer_sequence<int, 300> many;
    std::make_integer_sequence<int, 1> one;
    return check(0, 0, 1, many) && check(280, 280, 281, many) && check(-1, 300, 300, many) && check(4, 1, 1, one) ? 0 : 1;
}
