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
template <std::size_t Left, unsigned Next, unsigned Step, unsigned... Done>
struct lay_out {
    using type = typename lay_out<Left - 1, Next + Step, Step, Done..., Next>::type;
};

template <unsigned Next, unsigned Step, unsigned... Done>
struct lay_out<0, Next, Step, Done...> {
    using type = dates<Done...>;
};
}  // namespace detail

// Count coupons: one in month First, then one every Step months.
template <std::size_t Count, unsigned First, unsigned Step = 6>
struct schedule {
    using type = typename detail::lay_out<Count, First, Step>::type;
};

template <std::size_t Count, unsigned First, unsigned Step = 6>
using schedule_t = typename schedule<Count, First, Step>::type;

}  // namespace bonds
