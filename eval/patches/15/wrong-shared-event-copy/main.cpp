#include "lib.hpp"
#include <utility>

static int total;
template <int I> struct widget {
    void operator()(const uisignal::click& c) const { total += c.x * I + c.y; }
};
template <int I> widget<I> instance{};

template <int... I>
void fire(std::integer_sequence<int, I...>) {
    uisignal::broadcast(uisignal::click{2, 1}, instance<I>...);
}

int main() {
    fire(std::make_integer_sequence<int, 60>{});
    fire(std::make_integer_sequence<int, 30>{});
    return total == 4500 ? 0 : 1;
}
