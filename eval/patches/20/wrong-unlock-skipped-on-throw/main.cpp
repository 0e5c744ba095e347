#include "lib.hpp"
#include <utility>
namespace {
struct latch {
    int depth = 0;
    void lock() { ++depth; }
    void unlock() { --depth; }
};
template <int... I>
bool check(std::integer_sequence<int, I...>) {
    latch l[sizeof...(I)];
    int seen = 0;
    auto job = [&] { seen = (l[I].depth + ...); };
    latchkit::with_locks(job, l[I]...);
    return seen == int(sizeof...(I)) && (l[I].depth + ...) == 0;
}
}
int main() {
    return check(std::make_integer_sequence<int, 12>{}) && check(std::make_integer_sequence<int, 16>{}) &&
           check(std::make_integer_sequence<int, 20>{}) && check(std::make_integer_sequence<int, 24>{}) ? 0 : 1;
}
