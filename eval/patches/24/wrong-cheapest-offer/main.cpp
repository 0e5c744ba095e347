#include "lib.hpp"

struct offer {
    int price;
    constexpr int cost() const { return price; }
};
template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    const offer book[] = {offer{static_cast<int>((I * 37 + 11) % sizeof...(I)) + 5}...};
    return market::cheapest(book[I]...).price == 5;
}
int main() { return check(std::make_index_sequence<128>{}) && check(std::make_index_sequence<50>{}) ? 0 : 1; }
