#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Rule, int... I>
bool rule(std::integer_sequence<int, I...>) {
    constexpr std::uint64_t key = forge::action_key<(Rule * 1000 + I)...>(Rule);
    std::uint64_t expected = forge::mix(forge::key_basis, Rule);
    for (unsigned i = 0; i < sizeof...(I); ++i) expected = forge::mix(expected, Rule * 1000 + i);
    return key == forge::mix(expected, sizeof...(I));
}

int main() {
    bool ok = true;
    ok &= rule<1>(std::make_integer_sequence<int, 22>{});
    ok &= rule<2>(std::make_integer_sequence<int, 24>{});
    ok &= rule<3>(std::make_integer_sequence<int, 26>{});
    ok &= rule<4>(std::make_integer_sequence<int, 28>{});
    ok &= rule<5>(std::make_integer_sequence<int, 30>{});
    ok &= rule<6>(std::make_integer_sequence<int, 32>{});
    ok &= rule<7>(std::make_integer_sequence<int, 34>{});
    ok &= rule<8>(std::make_integer_sequence<int, 36>{});
    ok &= rule<9>(std::make_integer_sequence<int, 38>{});
    ok &= rule<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
