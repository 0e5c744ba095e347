#include "lib.hpp"

template <int N, long Cents>
struct flat {
    static constexpr int id = N;
    static constexpr long price(int) { return Cents; }
};
int main() { return shipping::cheapest<flat<1, 499>, flat<2, 700>, flat<3, 499>>(100).carrier == 3 ? 0 : 1; }
