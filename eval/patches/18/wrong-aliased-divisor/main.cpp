#include "lib.hpp"

template <std::size_t N>
bool check() {
    int v[N];
    for (std::size_t i = 0; i < N; ++i) v[i] = static_cast<int>(4 * i);
    vecmath::divide(v, 4);
    return v[N - 1] == static_cast<int>(N - 1);
}

template <std::size_t... Is>
bool check_all(std::index_sequence<Is...>) { return (check<Is + 2>() && ...); }

int main() { return check_all(std::make_index_sequence<40>{}) ? 0 : 1; }
