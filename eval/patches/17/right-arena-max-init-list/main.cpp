#include "lib.hpp"
#include <utility>

template <std::size_t Base, std::size_t... Is>
constexpr std::size_t slot(std::index_sequence<Is...>) {
    return mailbox::slot_bytes<char[Base + Is]...>();
}

int main() {
    using S = std::make_index_sequence<150>;
    constexpr std::size_t n = slot<1>(S{}) + slot<201>(S{}) + slot<401>(S{}) + slot<601>(S{});
    return n == 1800 ? 0 : 1;
}
