// Slip: the loop stops at a NUL inside the signature.
#include "lib.hpp"

int main()
{
    const char jpeg[] = "\xff\xd8\xff\xe0";
    return sniff::has_signature(jpeg, "\0asm") ? 1 : 0;
}
