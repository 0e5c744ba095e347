#include "lib.hpp"

struct click { int x; };
template <int N>
struct widget {
    int* total;
    void operator()(const click& c) const { *total += c.x + N; }
};
template <int K, int... I>
bool screen(std::integer_sequence<int, I...>) {
    int total = 0;
    ui::broadcast(click{1}, widget<K + I>{&total}...);
    return total == 14 + 14 * K + 91;
}
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (screen<K>(std::make_integer_sequence<int, 14>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
