#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int started = 0;
struct server { int turn = ++started; };
struct logger { int turn = ++started; };

int main() {
    di::container<server, logger> c;
    return c.get<1>().turn == 1 && c.get<0>().turn == 2 ? 0 : 1;
}
