#include "lib.hpp"
#include <utility>

template <std::size_t N>
struct label {
    static constexpr char text[N + 1] = {};
};

template <std::size_t... I>
std::size_t width(std::index_sequence<I...>) { return columns::widest(label<I>::text...); }

template <std::size_t... N>
bool tables() { return ((width(std::make_index_sequence<N>{}) == N - 1) && ...); }

int main()
{
    if (columns::widest("id", "name", "department", "room") != 10) return 1;
    return tables<16, 24, 32, 40, 48, 56>() ? 0 : 2;
}
