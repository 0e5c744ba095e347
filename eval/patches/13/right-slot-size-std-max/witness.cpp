#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Empty {};
struct Abstract { virtual void f() = 0; };

static_assert(mailbox::slot_size<Empty>() == 1);
static_assert(mailbox::slot_size<char[9], char, char[3]>() == 9);
static_assert(mailbox::slot_size<char, char[9], char[9]>() == 9);
static_assert(mailbox::slot_size<char, char (&)[40]>() == 40);
static_assert(mailbox::slot_size<const volatile char, Abstract>() == sizeof(Abstract));
static_assert(noexcept(mailbox::slot_size<int, long>()));

template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return mailbox::slot_size<char[I + 1]...>(); }
static_assert(many(std::make_index_sequence<300>{}) == 300);

int main() { return mailbox::slot_size<char, double>() == sizeof(double) ? 0 : 1; }
