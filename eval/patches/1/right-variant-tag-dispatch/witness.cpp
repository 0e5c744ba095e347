// Edges: no alternatives, out of range, duplicates, odd types, a non-copyable visitor, constexpr, 300 alternatives.
#include "lib.hpp"
#include <type_traits>

struct incomplete;
struct counter {
    int calls = 0;
    bool was_ref = false;
    counter() {}
    counter(const counter&) = delete;
    template <class T> bool operator()(oneof::tag<T>) & {
        ++calls;
        was_ref = std::is_reference_v<T>;
        return false;
    }
};

template <std::size_t... I>
constexpr std::size_t pick(std::size_t index, std::index_sequence<I...>) {
    std::size_t got = 9999;
    oneof::with_alternative(oneof::alternatives<std::integral_constant<std::size_t, I>...>{}, index,
                            [&got](auto t) { got = decltype(t)::type::value; });
    return got;
}
static_assert(pick(2, std::make_index_sequence<5>{}) == 2);
static_assert(pick(5, std::make_index_sequence<5>{}) == 9999);

int main() {
    const oneof::alternatives<int, void, int&, incomplete, int, char[3]> odd{};
    counter c;
    if (oneof::with_alternative(oneof::alternatives<>{}, 0, c) || c.calls != 0) return 1;
    if (oneof::with_alternative(odd, 6, c) || oneof::with_alternative(odd, ~std::size_t{0}, c) || c.calls != 0) return 2;
    if (!oneof::with_alternative(odd, 2, c) || c.calls != 1 || !c.was_ref) return 3;
    if (!oneof::with_alternative(odd, 4, c) || c.calls != 2 || c.was_ref) return 4;
    if (!oneof::with_alternative(odd, 0, counter{})) return 5;
    return pick(299, std::make_index_sequence<300>{}) == 299 ? 0 : 6;
}
