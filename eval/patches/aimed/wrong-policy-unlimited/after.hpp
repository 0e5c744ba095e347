#pragma once
#include <cstddef>
#include <initializer_list>

namespace quota {

// Each policy has a member `limits`. A max_bytes of 0 means that it sets no limit.
struct budget {
    std::size_t max_bytes;
    bool audited;
};

namespace detail {
constexpr std::size_t tightest(std::initializer_list<std::size_t> caps) {
    std::size_t best = 0;
    for (std::size_t cap : caps)
        if (best == 0 || cap < best) best = cap;
    return best;
}
}  // namespace detail

template <class... Policies>
struct strictest {
    static constexpr std::size_t value = detail::tightest({Policies::limits.max_bytes...});
};

}  // namespace quota
