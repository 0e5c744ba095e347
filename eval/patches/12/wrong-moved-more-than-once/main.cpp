#include "lib.hpp"

template <int Weight>
struct tally {
    int* sum;
    void operator()(int event) const { *sum += Weight * event; }
};

template <int... I>
int run(std::integer_sequence<int, I...>) {
    int sum = 0;
    bus::publish(2, tally<I>{&sum}...);
    return sum;
}

int main() { return run(std::make_integer_sequence<int, 50>{}) == 2450 ? 0 : 1; }
