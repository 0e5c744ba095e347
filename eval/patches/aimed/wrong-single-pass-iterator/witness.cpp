// Slip: std::distance walks the range first, which uses up a single-pass iterator.
#include "lib.hpp"
#include <sstream>
int main() {
    std::istringstream in("4 5 6");
    int a = 0, b = 0, c = 0;
    rowio::unpack(std::istream_iterator<int>(in), std::istream_iterator<int>(), a, b, c);
    return a == 4 && b == 5 && c == 6 ? 0 : 1;
}
