#include "lib.hpp"
template <int I> struct service { int port = I; };
template <int... I> int run(std::integer_sequence<int, I...>) {
    app::registry<service<I>...> r;
    return (r.template get<service<I>>().port + ...);
}
int main() { return run(std::make_integer_sequence<int, 30>{}) == 435 ? 0 : 1; }
