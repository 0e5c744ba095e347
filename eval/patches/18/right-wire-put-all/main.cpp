#include "lib.hpp"
#include <utility>

template <class T, int... I>
bool check(std::integer_sequence<int, I...>)
{
    wire::buffer b;
    wire::put_all(b, static_cast<T>(I)...);
    if (b.size != sizeof(T) * sizeof...(I)) return false;
    for (std::size_t i = 0; i < sizeof...(I); ++i)
        if (b.bytes[i * sizeof(T)] != i) return false;
    return true;
}

int main()
{
    std::make_integer_sequence<int, 48> s;
    return check<char>(s) && check<short>(s) && check<int>(s) && check<unsigned>(s) && check<long long>(s) ? 0 : 1;
}
