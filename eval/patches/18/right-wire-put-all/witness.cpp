#include "lib.hpp"

constexpr bool mixed()
{
    wire::buffer b;
    wire::put_all(b);
    if (b.size != 0) return false;
    wire::put_all(b, true);
    wire::put_all(b, short(-2), 'x', 0x01020304);
    return b.size == 8 && b.bytes[0] == 1 && b.bytes[1] == 0xfe && b.bytes[2] == 0xff && b.bytes[3] == 'x' &&
           b.bytes[4] == 4 && b.bytes[7] == 1;
}
static_assert(mixed());

int main()
{
    wire::buffer b;
    wire::put_all(b, 'a', b.bytes[0]); // taken by value, before anything is written
    if (b.bytes[0] != 'a' || b.bytes[1] != 0) return 1;
    b.size = 1022;
    wire::put_all(b, 'p', 'q', 'r', 5);
    return b.size == 1024 && b.bytes[1023] == 'q' ? 0 : 2;
}
