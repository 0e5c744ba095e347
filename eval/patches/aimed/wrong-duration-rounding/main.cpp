#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr auto day(std::index_sequence<I...>) {
    return agenda::total<std::chrono::seconds>(std::chrono::minutes(I % 2 + 1)...);
}
constexpr auto length = day(std::make_index_sequence<80>{}).count();
int main() { return length == 7200 ? 0 : 1; }
