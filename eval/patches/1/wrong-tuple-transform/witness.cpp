// Fault: class template argument deduction unwraps a lone pair or tuple result: tuple<int, int>, not tuple<pair<int, int>>.
#include "lib.hpp"

int main() {
    const auto out = tup::transform(std::make_tuple(5), [](int v) { return std::make_pair(v, v + 1); });
    return std::is_same_v<decltype(out), const std::tuple<std::pair<int, int>>> ? 0 : 1;
}
