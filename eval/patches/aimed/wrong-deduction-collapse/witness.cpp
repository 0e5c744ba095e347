// Slip: class template argument deduction copies a lone tuple column instead of wrapping it.
#include "lib.hpp"

int main()
{
    std::tuple<std::tuple<int, int>, double> row{std::make_tuple(1, 2), 3.0};
    auto k = rowset::key<1>(row);
    return std::tuple_size<decltype(k)>::value == 1 ? 0 : 1;
}
