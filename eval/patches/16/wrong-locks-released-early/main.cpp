#include "lib.hpp"
#include <utility>
struct table { int uses = 0; void acquire() { ++uses; } void release() {} };
template <int... I>
int run(std::integer_sequence<int, I...>) {
    table t[sizeof...(I)];
    return txn::atomically([&t] { return t[0].uses + t[39].uses; }, t[I]...);
}
int main() { return run(std::make_integer_sequence<int, 40>{}) == 2 ? 0 : 1; }
