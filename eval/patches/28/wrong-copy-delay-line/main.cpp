#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T>
bool check() {
    T in[200], out[200] = {};
    for (int i = 0; i < 200; ++i) in[i] = T(i);
    dsp::delay_line<T, 200> d;
    d.load(in);
    d.save(out);
    return d.oldest() == T(199) && out[57] == T(57);
}
int main() { return !(check<float>() && check<double>() && check<short>() && check<int>()); }
