#include "lib.hpp"
#include <utility>

template <unsigned K, unsigned... I>
bool dealt(std::integer_sequence<unsigned, I...>) {
    return sharing::share_at<K, (I + K)...>(0) == K && sharing::share_at<K, (I + K)...>(1) == 17 * K + 120;
}
template <unsigned... K>
bool all(std::integer_sequence<unsigned, K...>) {
    return (dealt<K>(std::make_integer_sequence<unsigned, 16>{}) && ...);
}
int main() { return all(std::make_integer_sequence<unsigned, 48>{}) ? 0 : 1; }
