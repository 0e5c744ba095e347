#include "lib.hpp"
#include <cstddef>
#include <utility>

using conn::event;
using conn::state;
template <std::size_t> constexpr event traffic = event::data;
template <std::size_t... I>
constexpr state call(std::index_sequence<I...>) {
    return conn::replay<state::idle, event::dial, event::answer, traffic<I>...>::value;
}
constexpr state last = call(std::make_index_sequence<80>{});
int main() { return last == state::online ? 0 : 1; }
