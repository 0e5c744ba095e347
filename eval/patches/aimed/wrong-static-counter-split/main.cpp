#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct endpoint {};
template <std::size_t... I>
constexpr std::size_t slots(std::index_sequence<I...>) { return stats::group<endpoint<I>...>::size; }
constexpr std::size_t report_rows = slots(std::make_index_sequence<80>{});
int main() { return report_rows == 80 ? 0 : 1; }
