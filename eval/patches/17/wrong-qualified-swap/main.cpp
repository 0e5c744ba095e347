#include "lib.hpp"
template <std::size_t N> bool run() {
    board::row<int, N> r{};
    r.cells[0] = 7;
    board::mirror(r);
    return r.cells[N - 1] == 7 && r.cells[0] == 0;
}
int main() { return run<64>() && run<81>() && run<100>() && run<128>() && run<144>() ? 0 : 1; }
