#include "lib.hpp"
#include <cstddef>
#include <utility>

template <int Bus, std::size_t Strip>
struct Channel {
    int level = 4 * Bus;
    constexpr Channel& operator/=(int by) { level /= by; return *this; }
};

template <class... Channels>
constexpr int mixdown(Channels... channels) {
    mixer::normalise(4, channels...);
    return (0 + ... + channels.level);
}

template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr int level = mixdown(Channel<K, I>{}...);
    return level == K * int(sizeof...(I));
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_index_sequence<21>{});
    ok &= check<2>(std::make_index_sequence<23>{});
    ok &= check<3>(std::make_index_sequence<25>{});
    ok &= check<4>(std::make_index_sequence<27>{});
    ok &= check<5>(std::make_index_sequence<29>{});
    ok &= check<6>(std::make_index_sequence<31>{});
    ok &= check<7>(std::make_index_sequence<33>{});
    ok &= check<8>(std::make_index_sequence<35>{});
    ok &= check<9>(std::make_index_sequence<37>{});
    ok &= check<10>(std::make_index_sequence<39>{});
    return ok ? 0 : 1;
}
