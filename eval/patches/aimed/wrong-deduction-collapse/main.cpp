#include "lib.hpp"

constexpr std::tuple<int, long, char, unsigned, double, short, bool, float> row{1, 2L, 'c', 4u, 5.0, short(6), true, 8.0f};
static_assert(std::get<6>(rowset::key<7>(row)));
static_assert(std::get<3>(rowset::key<4>(row)) == 4u);

int main() { return 0; }
