#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct Table {
    std::size_t sum = 0;
    void operator()(std::size_t slot) { sum += slot; }
};

template <std::size_t N>
bool check_size() {
    Table<N> table;
    gfx::for_each_slot<0, 4 * N, 4>(table);
    return table.sum == 2 * N * (N - 1);
}

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return check_size<sizeof...(I)>();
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
