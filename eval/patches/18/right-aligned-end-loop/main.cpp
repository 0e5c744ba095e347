#include "lib.hpp"
#include <utility>

template <std::size_t I>
struct alignas(8) block {
    char bytes[8 * (I + 1)];
};

template <std::size_t Start, std::size_t... I>
constexpr std::size_t end_of(std::index_sequence<I...>)
{
    return arena::layout_end<Start, block<I>...>::value;
}

template <std::size_t... Start>
constexpr bool check()
{
    return ((end_of<Start>(std::make_index_sequence<60>{}) == arena::round_up(Start, 8) + 8 * 1830) && ...);
}

int main() { return check<0, 1, 9, 20, 33, 64, 100, 250, 1000, 4096>() ? 0 : 1; }
