#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct empty {};
static_assert(mailbox::slot_size<empty>() == 1);
static_assert(mailbox::slot_size<char[9], char, char[3]>() == 9);
static_assert(mailbox::slot_size<char, char[9], char[3]>() == 9);
static_assert(mailbox::slot_size<char, const double&>() == sizeof(double));
static_assert(mailbox::slot_size<int, int>() == sizeof(int));
template <std::size_t N> struct blob { char b[N + 1]; };
template <std::size_t... I>
constexpr std::size_t big(std::index_sequence<I...>) { return mailbox::slot_size<blob<I>...>(); }
static_assert(big(std::make_index_sequence<300>{}) == 300);
int main() { return 0; }
