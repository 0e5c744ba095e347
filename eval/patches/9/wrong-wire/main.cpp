#include "lib.hpp"
#include <cstddef>
#include <utility>

template <int Message, std::size_t Slot>
struct Field {
    constexpr explicit operator unsigned() const { return unsigned(Message + Slot); }
};

template <class... Fields>
constexpr unsigned digest(const Fields&... fields) {
    wire::Digest d;
    wire::absorb_all(d, fields...);
    return d.state;
}

constexpr unsigned expected(unsigned message, unsigned n) {
    unsigned state = 0;
    for (unsigned i = 0; i < n; ++i) state = state * 31u + message + i;
    return state;
}

template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr bool same = digest(Field<K, I>{}...) == expected(K, sizeof...(I));
    return same;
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
