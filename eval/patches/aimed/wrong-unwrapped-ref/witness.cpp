// Slip: make_tuple unwraps reference_wrapper, so assigning a snapshot writes through instead of rebinding.
#include "lib.hpp"

int main()
{
    int a = 1, b = 2;
    auto last = undo::snapshot(std::ref(a), 10);
    last = undo::snapshot(std::ref(b), 20);
    return a == 1 ? 0 : 1;
}
