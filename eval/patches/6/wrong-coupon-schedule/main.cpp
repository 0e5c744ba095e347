#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr bond::Cents principal = 100000 * sizeof...(I);
    bond::Cents expected = principal;
    for (std::size_t i = 0; i < sizeof...(I); ++i) expected += bond::interest(expected, 25 + static_cast<int>(i));
    return bond::accrued_v<principal, (25 + static_cast<int>(I))...> == expected;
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
