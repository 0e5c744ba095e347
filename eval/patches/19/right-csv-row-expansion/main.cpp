#include "lib.hpp"
#include <utility>

template <int Table>
struct id {
    long value;
    operator long() const { return value; }
};

template <int Table, int... Is>
bool table(std::integer_sequence<int, Is...>)
{
    csvout::row r;
    r.add("t", id<Table>{Is % 10}...);
    return r.text().size() == 1 + 2 * sizeof...(Is) && r.text().compare(0, 7, "t,0,1,2") == 0;
}

template <int... Tables>
bool tables(std::integer_sequence<int, Tables...>)
{
    const bool results[] = {table<Tables>(std::make_integer_sequence<int, 36>{})...};
    for (bool ok : results)
        if (!ok) return false;
    return true;
}

int main() { return tables(std::make_integer_sequence<int, 24>{}) ? 0 : 1; }
