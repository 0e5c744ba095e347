#include "lib.hpp"

using combin::choose;

int main()
{
    constexpr bool ok = choose<52, 5>::value == 2598960 && choose<49, 6>::value == 13983816 &&
                        choose<100, 50>::value == 2 * choose<99, 49>::value;
    return ok ? 0 : 1;
}
