// An entry is added in its own precision, and only the sum is cut to the balance's type.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main()
{
    return ledger::balance_after(100, -0.5, -2.25) == 96 ? 0 : 1;
}
