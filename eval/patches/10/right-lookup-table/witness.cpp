#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using rpc::payload_bytes;
static_assert(payload_bytes<char>(0) == 1);
static_assert(payload_bytes<char>(1) == 0);
static_assert(payload_bytes<char, double&, char[7]>(1) == sizeof(double));
static_assert(payload_bytes<char, double&, char[7]>(2) == 7);
static_assert(payload_bytes<char, int>(static_cast<std::size_t>(-1)) == 0);

template <std::size_t N>
struct blob { char body[N + 1]; };
template <std::size_t... I>
std::size_t many(std::size_t kind, std::index_sequence<I...>) { return payload_bytes<blob<I>...>(kind); }

int main() {
    const std::make_index_sequence<300> all{};
    return many(0, all) == 1 && many(299, all) == 300 && many(300, all) == 0 ? 0 : 1;
}
