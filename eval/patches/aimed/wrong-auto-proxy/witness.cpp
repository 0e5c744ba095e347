// Slip: auto keeps a proxy reference (vector<bool>) where value_type took a copy.
#include "lib.hpp"

#include <vector>

int main()
{
    std::vector<bool> bits{true, false, false};
    shiftreg::rotate<3>(bits);
    return bits[2] ? 0 : 1;
}
