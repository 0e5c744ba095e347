#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class... Books>
bool trade(Books... books) {
    const std::size_t told = desk::publish(25L, books...);
    return told == sizeof...(Books) && ((books.exposure == 25) && ...);
}

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return trade(desk::Book<100 * sizeof...(I) + I>{}...);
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
