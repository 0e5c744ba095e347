#include "lib.hpp"
#include <utility>

struct by_score {
    constexpr bool operator()(int a, int b) const { return a < b; }
};

template <std::size_t N>
constexpr bool league()
{
    int scores[N] = {};
    for (std::size_t i = 0; i != N; ++i) scores[i] = static_cast<int>(i % 17);
    return &ranking::winner(scores, by_score{}) == scores + 16;
}

template <std::size_t... K>
constexpr bool leagues(std::index_sequence<K...>) { return (league<40 + K>() && ...); }

int main()
{
    constexpr bool ok = leagues(std::make_index_sequence<24>{});
    return ok ? 0 : 1;
}
