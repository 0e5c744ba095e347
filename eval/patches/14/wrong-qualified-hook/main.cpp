#include "lib.hpp"
#include <utility>
template <class T, std::size_t... I>
constexpr std::size_t size_of(std::index_sequence<I...>) { return wire::message_bytes(T(I)...); }
static_assert(size_of<int>(std::make_index_sequence<90>{}) == 90 * sizeof(int));
static_assert(size_of<char>(std::make_index_sequence<70>{}) == 70);
int main() { return 0; }
