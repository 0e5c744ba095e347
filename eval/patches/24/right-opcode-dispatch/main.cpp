#include "lib.hpp"

template <int Id>
struct core {
    std::size_t total = 0;
    void operator()(std::size_t op) { total += op + Id; }
};
template <int Id>
bool check() {
    core<Id> c;
    for (std::size_t op = 0; op < 130; ++op) vm::dispatch<120>(op, c);
    return c.total == 7140 + 120 * Id;
}
int main() { return check<0>() && check<1>() && check<2>() ? 0 : 1; }
