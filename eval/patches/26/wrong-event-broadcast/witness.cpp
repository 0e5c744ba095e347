// Every listener that takes a temporary event by value receives it whole.
#include "lib.hpp"
#include <vector>

int main()
{
    std::size_t seen = 0;
    auto keep = [&](std::vector<int> batch) { seen += batch.size(); };
    bus::broadcast(std::vector<int>{1, 2, 3}, keep, keep);
    return seen == 6 ? 0 : 1;
}
