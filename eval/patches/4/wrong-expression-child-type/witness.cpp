// Fault: the operand's type passes through a function's return type, so a `const double` operand comes back as `double`.
#include "lib.hpp"
#include <type_traits>

struct Scale {};
struct Vector { double v[3]; };

int main() {
    using E = fuse::Expr<Scale, const double, const Vector&>;
    if (!std::is_same_v<fuse::child_t<1, E>, const Vector&>) return 2;
    return std::is_same_v<fuse::child_t<0, E>, const double> ? 0 : 1;
}
