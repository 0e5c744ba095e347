#include "lib.hpp"

using digest::hash_fields;
using digest::mix;

enum class colour : unsigned char { red = 3 };
static_assert(hash_fields(7) == 7);
static_assert(hash_fields(7, -1) == mix(7, ~0ull));
static_assert(hash_fields(7, colour::red, true, 'a') == mix(mix(mix(7, 3), 1), 97));
static_assert(hash_fields(7, 1, 2) != hash_fields(7, 2, 1));

struct ticket {
    unsigned* next;
    explicit operator std::uint64_t() const { return ++*next; }
};

int main()
{
    unsigned n = 0;
    ticket t{&n};
    if (hash_fields(5, t, t, t) != hash_fields(5, 1, 2, 3) || n != 3) return 1;
    std::uint64_t s = 9;
    return hash_fields(s, s, s) == mix(mix(9, 9), 9) && s == 9 ? 0 : 2;
}
