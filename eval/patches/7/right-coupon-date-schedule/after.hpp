#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace bonds {

// Payment dates, as months after issue.
template <unsigned... Months>
struct dates {
    static constexpr std::array<unsigned, sizeof...(Months)> months() noexcept { return {{Months...}}; }
};

namespace detail {
template <class Indices, unsigned First, unsigned Step>
struct lay_out;

template <std::size_t... I, unsigned First, unsigned Step>
struct lay_out<std::index_sequence<I...>, First, Step> {
    using type = dates<(First + static_cast<unsigned>(I) * Step)...>;
};
}  // namespace detail

// Count coupons: one in month First, then one every Step months.
template <std::size_t Count, unsigned First, unsigned Step = 6>
struct schedule {
    using type = typename detail::lay_out<std::make_index_sequence<Count>, First, Step>::type;
};

template <std::size_t Count, unsigned First, unsigned Step = 6>
using schedule_t = typename schedule<Count, First, Step>::type;

}  // namespace bonds
