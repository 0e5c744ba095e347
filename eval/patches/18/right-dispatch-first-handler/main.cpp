#include "lib.hpp"
#include <utility>

template <int K>
struct add {
    static constexpr int kind = K;
    static void handle(router::message& m) { m.payload += K; }
};

template <int... I>
bool check(int kind, std::integer_sequence<int, I...>)
{
    router::message hit{kind, 100}, miss{-kind, 100};
    return router::dispatch<add<I>...>(hit) && hit.payload == 100 + kind && !router::dispatch<add<I>...>(miss);
}

template <int... N>
bool tables(int kind) { return (check(kind, std::make_integer_sequence<int, N>{}) && ...); }

int main()
{
    volatile int kind = 7;
    return tables<16, 24, 32, 40, 48, 56, 64>(kind) ? 0 : 1;
}
