#include "lib.hpp"

template <std::size_t N>
bool check(std::size_t at)
{
    keys::key<N> a{}, b{};
    b.bytes[at % N] = 1;
    return keys::compare(a, b) == -1 && keys::compare(b, a) == 1 && keys::compare(a, a) == 0;
}

int main(int argc, char**)
{
    const auto at = static_cast<std::size_t>(argc) + 12;
    return check<16>(at) && check<20>(at) && check<32>(at) && check<48>(at) && check<64>(at) && check<128>(at) ? 0 : 1;
}
