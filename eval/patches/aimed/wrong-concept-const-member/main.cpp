#include "lib.hpp"
#include <cstddef>
#include <utility>

struct label {
    int letters;
    constexpr int measure() const { return letters * 8; }
};
template <std::size_t... I>
constexpr int toolbar(std::index_sequence<I...>) { return layout::row_width(label{int(I % 2) + 1}...); }
constexpr int width = toolbar(std::make_index_sequence<60>{});
int main() { return width == 720 ? 0 : 1; }
