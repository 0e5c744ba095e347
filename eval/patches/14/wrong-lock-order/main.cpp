#include "lib.hpp"
#include <cstddef>
#include <utility>
struct latch {
    int held = 0;
    void lock() { ++held; }
    void unlock() { --held; }
};
template <int K>
struct job {
    int* total;
    void operator()() const { *total += K; }
};
template <int K, std::size_t... I>
void run(latch* l, int& total, std::index_sequence<I...>) {
    job<K> j{&total};
    txn::with_locks(j, l[I]...);
}
template <int... K>
int run_all(std::integer_sequence<int, K...>) {
    latch l[10];
    int total = 0;
    (run<K>(l, total, std::make_index_sequence<10>{}), ...);
    return total + l[0].held;
}
int main() { return run_all(std::make_integer_sequence<int, 120>{}) == 7140 ? 0 : 1; }
