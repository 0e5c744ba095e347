#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> concept accepted = requires { typename bus::queues_for<T>::type; };
static_assert(!accepted<int> && !accepted<const bus::list<int>>);
static_assert(std::is_same_v<bus::queues_for_t<bus::list<>>, bus::list<>>);
static_assert(std::is_same_v<bus::queues_for_t<bus::list<void, int&>>, bus::list<bus::queue<void>, bus::queue<int&>>>);
template <std::size_t... I>
bool big(std::index_sequence<I...>) {
    return std::is_same_v<bus::queues_for_t<bus::list<char[I + 1]...>>, bus::list<bus::queue<char[I + 1]>...>>;
}
int main() { return !big(std::make_index_sequence<300>{}); }
