// Fault: codecs after the first match are asked too, and that is a hard error when their test is invalid for the format.
#include "lib.hpp"

struct RawPcm {
    template <class F>
    static constexpr bool accepts = std::is_arithmetic_v<F>;
};

struct Surround {
    template <class F>
    static constexpr bool accepts = (F::channels > 2);
};

static_assert(media::first_codec<short, RawPcm, Surround> == 0);

int main() {}
