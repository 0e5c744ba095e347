#include "lib.hpp"
#include <utility>

template <class T, std::size_t... Is>
constexpr std::size_t record(std::index_sequence<Is...>) {
    return wire::message_size('H', static_cast<T>(Is)...);
}

using fields = std::make_index_sequence<64>;
static_assert(record<char>(fields{}) == 65);
static_assert(record<short>(fields{}) == 129);
static_assert(record<int>(fields{}) == 257);
static_assert(record<double>(fields{}) == 513);

int main() { return 0; }
