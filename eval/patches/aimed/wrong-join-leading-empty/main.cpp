#include "lib.hpp"
#include <cstddef>
#include <utility>

struct length {
    std::size_t n = 0;
    constexpr void append(std::string_view s) { n += s.size(); }
    constexpr bool empty() const { return n == 0; }
};
constexpr std::string_view names[] = {"id", "name"};
template <std::size_t... I>
constexpr std::size_t header(std::index_sequence<I...>) { return csv::line<length>(",", names[I % 2]...).n; }
constexpr std::size_t size = header(std::make_index_sequence<60>{});
int main() { return size == 239 ? 0 : 1; }
