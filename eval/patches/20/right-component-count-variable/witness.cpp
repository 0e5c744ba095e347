#include "lib.hpp"
#include <utility>

using ecs::occurrences;
struct incomplete;

static_assert(occurrences<int> == 0);
static_assert(occurrences<int, int> == 1);
static_assert(occurrences<int, const int, int&, int[1], volatile int> == 0);
static_assert(occurrences<void, void, const void, void> == 2);
static_assert(occurrences<incomplete, incomplete, incomplete*> == 1);
static_assert(occurrences<void(), void() noexcept, void(), void() const> == 1);
static_assert(std::is_same_v<decltype(occurrences<int, int>), const std::size_t>);
static_assert(!ecs::archetype<>::has_one<int>);
static_assert(!ecs::archetype<int, int>::has_one<int>);

template <int... I>
constexpr std::size_t many(std::integer_sequence<int, I...>) { return occurrences<int, decltype(I)...>; }
static_assert(many(std::make_integer_sequence<int, 300>{}) == 300);

int main()
{
    const std::size_t* p = &occurrences<char, char, char>;
    return *p == 2 ? 0 : 1;
}
