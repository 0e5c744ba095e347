#include "lib.hpp"
#include <utility>

template <int Reserved>
struct is_not {
    constexpr bool operator()(int port) const { return port != Reserved; }
};

template <int Base, int... I>
constexpr bool is_free(int port, std::integer_sequence<int, I...>)
{
    return vetting::passes(port, is_not<Base + I>{}...);
}

template <int... Base>
constexpr int free_ranges(int port, std::integer_sequence<int, Base...>)
{
    return (0 + ... + int{is_free<Base>(port, std::make_integer_sequence<int, 24>{})});
}

int main()
{
    constexpr int n = free_ranges(4, std::make_integer_sequence<int, 30>{});
    return n == 25 ? 0 : 1;
}
