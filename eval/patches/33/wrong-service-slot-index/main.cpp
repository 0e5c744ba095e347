#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Service {};
struct Mailer {};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return di::slot_of<Service<1>, Service<I>...>::value == 1 &&
           di::slot_of<Mailer, Service<I>...>::value == sizeof...(I);
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
