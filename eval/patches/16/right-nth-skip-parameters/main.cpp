#include "lib.hpp"

template <std::size_t N> struct field { std::size_t value = N; };

template <std::size_t... I, class... Fields>
std::size_t total(std::index_sequence<I...>, const Fields&... fields) {
    return (argkit::nth<I>(fields...).value + ...);
}
template <std::size_t... I>
std::size_t run(std::index_sequence<I...> s) { return total(s, field<I>{}...); }

int main() { return run(std::make_index_sequence<56>{}) == 1540 ? 0 : 1; }
