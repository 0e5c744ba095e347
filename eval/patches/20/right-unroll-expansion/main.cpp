#include "lib.hpp"

template <int K>
struct accumulate {
    std::size_t total = 0;
    constexpr void operator()(std::size_t i) { total += i * K; }
};

template <int K>
constexpr bool check()
{
    accumulate<K> a;
    loopkit::unroll<64>(a);
    return a.total == std::size_t{2016} * K;
}

template <int... K>
constexpr bool check_all(std::integer_sequence<int, K...>) { return (check<K>() && ...); }

int main()
{
    constexpr bool ok = check_all(std::make_integer_sequence<int, 24>{});
    return ok ? 0 : 1;
}
