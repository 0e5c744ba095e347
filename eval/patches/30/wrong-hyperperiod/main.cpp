#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned K, unsigned... I>
constexpr rt::ticks run(std::integer_sequence<unsigned, I...>) { return rt::hyperperiod<(K * (I % 6 + 1))...>::value; }

int main() {
    std::make_integer_sequence<unsigned, 150> s;
    return run<1>(s) == 60 && run<5>(s) == 300 && run<10>(s) == 600 ? 0 : 1;
}
