#include "lib.hpp"
#include <utility>
using mailbox::slot_bytes;
static_assert(slot_bytes<>() == 1);
static_assert(slot_bytes<char[9]>() == 9);
static_assert(slot_bytes<char[9], char, char[9]>() == 9);
static_assert(slot_bytes<char, const char (&)[40], char[3]>() == 40);
static_assert(noexcept(slot_bytes<int>()));
template <std::size_t... Is>
constexpr std::size_t wide(std::index_sequence<Is...>) { return slot_bytes<char[Is + 1]...>(); }
static_assert(wide(std::make_index_sequence<300>{}) == 300);
int main() { return 0; }
