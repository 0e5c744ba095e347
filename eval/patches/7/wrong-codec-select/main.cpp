#include "lib.hpp"

#include <utility>

template <int Family, int Profile>
struct Codec {
    static constexpr int max_kbps = 16 * (Profile + 1);
};

template <int Family, int... Profile>
bool check(std::integer_sequence<int, Profile...>) {
    constexpr int n = sizeof...(Profile);
    return std::is_same_v<media::select_t<16 * n - 20, Codec<Family, Profile>...>, Codec<Family, n - 2>> &&
           std::is_same_v<media::select_t<9000, Codec<Family, Profile>...>, media::NoCodec>;
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_integer_sequence<int, 22>{});
    ok &= check<2>(std::make_integer_sequence<int, 24>{});
    ok &= check<3>(std::make_integer_sequence<int, 26>{});
    ok &= check<4>(std::make_integer_sequence<int, 28>{});
    ok &= check<5>(std::make_integer_sequence<int, 30>{});
    ok &= check<6>(std::make_integer_sequence<int, 32>{});
    ok &= check<7>(std::make_integer_sequence<int, 34>{});
    ok &= check<8>(std::make_integer_sequence<int, 36>{});
    ok &= check<9>(std::make_integer_sequence<int, 38>{});
    ok &= check<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
