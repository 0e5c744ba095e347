#include "lib.hpp"
#include <utility>

template <class T, int... I>
bool check(std::uint64_t seed, std::integer_sequence<int, I...>)
{
    std::uint64_t want = seed;
    for (unsigned i = 0; i < sizeof...(I); ++i) want = digest::mix(want, i);
    return digest::hash_fields(seed, static_cast<T>(I)...) == want;
}

int main(int argc, char**)
{
    std::make_integer_sequence<int, 60> s;
    const auto seed = static_cast<std::uint64_t>(argc);
    return check<int>(seed, s) && check<char>(seed, s) && check<long>(seed, s) && check<unsigned>(seed, s) ? 0 : 1;
}
