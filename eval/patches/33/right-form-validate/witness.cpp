#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Rule {
    int banned;
    int* calls;
    bool operator()(int v) const { ++*calls; return v != banned; }
};

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    int calls = 0;
    return !forms::is_valid(279, Rule{static_cast<int>(I), &calls}...) && calls == 280;
}
static_assert(forms::is_valid(0));

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
