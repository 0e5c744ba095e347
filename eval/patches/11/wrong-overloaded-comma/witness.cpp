// Slip: the comma fold has no void cast, so it calls the result type's overloaded operator,.
#include "lib.hpp"

struct row {
    int size = 0;
    row& operator<<(int) { ++size; return *this; }
    template <class T> row& operator,(const T&) { ++size; return *this; }
};

int main() {
    row r;
    auto fill = [&](auto t) -> row& { return r << decltype(t)::offset; };
    stencil::each_tap<3>(fill);
    return r.size == 3 ? 0 : 1;
}
