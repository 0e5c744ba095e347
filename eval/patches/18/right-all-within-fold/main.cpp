#include "lib.hpp"
#include <utility>

template <class T, int... I>
bool check(std::integer_sequence<int, I...>)
{
    const bounds::interval<T> wide{0, 100}, narrow{0, 10};
    return bounds::all_within(wide, static_cast<T>(I)...) && !bounds::all_within(narrow, static_cast<T>(I)...);
}

int main()
{
    std::make_integer_sequence<int, 64> s;
    return check<int>(s) && check<long>(s) && check<short>(s) && check<unsigned>(s) && check<double>(s) ? 0 : 1;
}
