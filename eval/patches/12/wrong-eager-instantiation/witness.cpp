// Slip: the fold instantiates the formats after the first match, which may be ill-formed for the type.
#include "lib.hpp"

struct raw {
    template <class T> struct handles : std::is_arithmetic<T> {};
};

int main() { return codec::writable<int, raw, codec::format<1>>::value ? 0 : 1; }
