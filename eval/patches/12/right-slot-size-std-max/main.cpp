#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct message { char payload[N + 1]; };
template <std::size_t K, std::size_t... I>
constexpr bool queue(std::index_sequence<I...>) {
    return sizeof(mailbox::slot<message<I + K>...>) == sizeof...(I) + K;
}
template <std::size_t... K>
constexpr bool queues(std::index_sequence<K...>) { return (queue<K>(std::make_index_sequence<60>{}) && ...); }
int main() { return queues(std::make_index_sequence<20>{}) ? 0 : 1; }
