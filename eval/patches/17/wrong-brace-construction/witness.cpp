// Slip: T(arg) became T{arg}, which prefers an initializer_list constructor.
#include "lib.hpp"
#include <vector>
int main() {
    using V = std::vector<int>;
    alignas(V) unsigned char raw[2 * sizeof(V)];
    V* p = arena::populate<2, V>(raw, 5);
    bool ok = p[1].size() == 5;
    p[1].~V();
    p[0].~V();
    return ok ? 0 : 1;
}
