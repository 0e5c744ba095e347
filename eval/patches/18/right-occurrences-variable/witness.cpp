#include "lib.hpp"

using ecs::occurrences;
struct incomplete;

static_assert(occurrences<int> == 0);
static_assert(occurrences<int, int> == 1);
static_assert(occurrences<int, int, const int, int&, int, unsigned> == 2);
static_assert(occurrences<void, void, const void, void> == 2);
static_assert(occurrences<incomplete, int[], incomplete, void()> == 1);
static_assert(occurrences<void(), void() noexcept> == 0);
static_assert(std::is_same_v<decltype(occurrences<int, int>), const std::size_t>);
static_assert(!ecs::archetype<>::has_once<int>);
static_assert(!ecs::archetype<int, int>::has_once<int>);

int main()
{
    const std::size_t* p = &occurrences<char, char, char>;
    return *p == 2 ? 0 : 1;
}
