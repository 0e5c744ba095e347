// Fault: the kept elements pass through add_pointer_t, which strips references: const double& comes out as const double.
#include "lib.hpp"

int main() {
    using parameters = tl::type_list<int, const double&, long&&>;
    return std::is_same_v<tl::drop<1, parameters>, tl::type_list<const double&, long&&>> ? 0 : 1;
}
