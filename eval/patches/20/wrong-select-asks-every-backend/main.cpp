#include "lib.hpp"
#include <utility>
template <int N>
struct job { static constexpr int size = N; };
template <int Limit>
struct backend {
    template <class Job>
    static constexpr bool supports = (Job::size <= Limit);
};
template <int N, int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    return std::is_same_v<typename dispatch::select<job<N>, backend<I>...>::type, backend<N>>;
}
int main() {
    constexpr std::make_integer_sequence<int, 64> s{};
    constexpr bool ok = check<57>(s) && check<60>(s) && check<62>(s) && check<63>(s);
    return ok ? 0 : 1;
}
