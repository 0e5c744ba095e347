#include "lib.hpp"

#include <cstddef>
#include <utility>

struct Db {
    std::size_t version = 0;
};

template <std::size_t From>
struct Upgrade {
    int operator()(Db& db) const {
        if (db.version != From) return 2;
        ++db.version;
        return 0;
    }
};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    Db fresh, ahead{1};
    return schema::migrate(fresh, Upgrade<I>{}...) == 0 && fresh.version == sizeof...(I) &&
           schema::migrate(ahead, Upgrade<I>{}...) == 2 && ahead.version == 1;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
