#include "lib.hpp"
#include <utility>

template <int Reserved>
struct is_not {
    static constexpr bool check(long long v) { return v != Reserved; }
};

template <class T, int... Is>
bool allowed(T v, std::integer_sequence<int, Is...>) { return forms::validate<is_not<Is>...>(v); }

int main() {
    using S = std::make_integer_sequence<int, 100>;
    return allowed(100, S{}) && !allowed(99L, S{}) && allowed(500u, S{}) && !allowed(0LL, S{}) ? 0 : 1;
}
