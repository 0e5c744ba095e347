// Slip: braces replace parentheses, which picks an initializer_list constructor.
#include "lib.hpp"

#include <vector>

int main()
{
    std::vector<std::size_t> column_heights;
    raster::reallocate({8, 5}, column_heights);
    return column_heights.size() == 8 ? 0 : 1;
}
