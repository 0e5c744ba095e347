#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Jog {
    int runs = 0;
    void operator()() { ++runs; }
};

template <class... Axes>
bool drive(Axes... axes) {
    Jog jog;
    plant::with_axes(jog, axes...);
    return jog.runs == 1 && (!axes.held && ...);
}

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return drive(plant::Axis<I>{}...);
}

int main() {
    int failures = 0;
    failures += !check(std::make_index_sequence<22>{});
    failures += !check(std::make_index_sequence<24>{});
    failures += !check(std::make_index_sequence<26>{});
    failures += !check(std::make_index_sequence<28>{});
    failures += !check(std::make_index_sequence<30>{});
    failures += !check(std::make_index_sequence<32>{});
    failures += !check(std::make_index_sequence<34>{});
    failures += !check(std::make_index_sequence<36>{});
    failures += !check(std::make_index_sequence<38>{});
    failures += !check(std::make_index_sequence<40>{});
    return failures;
}
