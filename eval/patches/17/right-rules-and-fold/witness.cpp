#include "lib.hpp"
#include <utility>

static int calls = 0;
struct verdict { bool ok; explicit operator bool() const { return ok; } };
template <int Id, bool Ok>
struct rule { static verdict check(int) { calls = calls * 10 + Id; return {Ok}; } };
template <int> struct yes { static constexpr int check(int) { return 2; } };
template <int... Is>
constexpr bool many(std::integer_sequence<int, Is...>) { return forms::validate<yes<Is>...>(0); }
static_assert(forms::validate<>(0));
static_assert(many(std::make_integer_sequence<int, 128>{}));
int main() {
    if (forms::validate<rule<1, true>, rule<2, false>, rule<3, true>>(0) || calls != 12) return 1;
    calls = 0;
    return forms::validate<rule<3, true>, rule<1, true>>(0) && calls == 31 ? 0 : 2;
}
