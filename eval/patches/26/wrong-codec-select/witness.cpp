// Codecs after the one that accepts are not asked, so an early one can guard a later one.
#include "lib.hpp"

struct scalar
{
    template <class T>
    struct accepts : std::is_arithmetic<T> {};
};
struct range
{
    template <class T>
    struct accepts : std::is_arithmetic<typename T::value_type> {};
};

static_assert(std::is_same_v<codec::select_t<int, scalar, range>, scalar>);

int main() {}
