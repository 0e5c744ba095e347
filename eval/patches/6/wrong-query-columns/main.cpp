#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr int n = sizeof...(I);
    return std::is_same_v<sql::join_t<sql::Row<sql::Column<100 * n + I>>...>,
                          sql::Row<sql::Column<100 * n + I>...>>;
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
