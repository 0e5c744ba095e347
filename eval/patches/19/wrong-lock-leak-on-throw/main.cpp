#include "lib.hpp"
#include <utility>

static int held = 0;
template <int I>
struct row {
    void lock() { ++held; }
    void unlock() { --held; }
};
template <int I> row<I> rows;

template <int... I>
bool check(std::integer_sequence<int, I...>) {
    int seen = 0;
    txn::with_locks([&] { seen = held; }, rows<I>...);
    return seen == int(sizeof...(I)) && held == 0;
}
int main() {
    return check(std::make_integer_sequence<int, 64>{}) && check(std::make_integer_sequence<int, 56>{}) &&
                   check(std::make_integer_sequence<int, 48>{}) && check(std::make_integer_sequence<int, 40>{})
               ? 0 : 1;
}
