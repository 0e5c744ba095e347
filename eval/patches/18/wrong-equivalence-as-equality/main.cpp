#include "lib.hpp"
#include <utility>

template <std::size_t N>
constexpr bool check() {
    int a[N] = {}, b[N] = {};
    b[N - 1] = 1;
    return lexi::less(a, b) && !lexi::less(b, a) && !lexi::less(a, a);
}

template <std::size_t... Is>
constexpr bool check_all(std::index_sequence<Is...>) { return (check<Is + 1>() && ...); }

static_assert(check_all(std::make_index_sequence<40>{}));

int main() { return 0; }
