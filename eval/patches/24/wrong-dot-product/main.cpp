#include "lib.hpp"

template <class T, std::size_t N>
bool check() {
    std::array<T, N> a{}, b{};
    a.fill(2);
    b.fill(3);
    return linalg::dot(a, b) == static_cast<T>(6 * N);
}
int main() { return check<int, 128>() && check<long, 96>() && check<int, 64>() && check<unsigned, 150>() ? 0 : 1; }
