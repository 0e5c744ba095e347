#pragma once

#include <utility>

#define HX_HD __attribute__((host, device))
#define HX_KERNEL __attribute__((global))

namespace hx {

template <int I>
struct Slot {};

namespace detail {

template <int K, class T>
struct Cell { T item; };

template <class Keys, class... Ts>
struct Cells;

template <int... K, class... Ts>
struct Cells<std::integer_sequence<int, K...>, Ts...> : Cell<K, Ts>... {
    HX_HD constexpr Cells() : Cell<K, Ts>{}... {}
};

template <int K, class T>
HX_HD constexpr T& Fetch(Cell<K, T>& c) noexcept { return c.item; }

template <int K, class T>
HX_HD constexpr const T& Fetch(const Cell<K, T>& c) noexcept { return c.item; }

} // namespace detail

// Kernel arguments, preceded by a status word.
template <class... Ts>
class Frame {
    detail::Cells<std::make_integer_sequence<int, sizeof...(Ts) + 1>, unsigned, Ts...> cells_;

  public:
    static constexpr int kSize = sizeof...(Ts);

    HX_HD constexpr unsigned Status() const noexcept { return detail::Fetch<0>(cells_); }

    template <int I>
    HX_HD constexpr auto& Get() noexcept {
        static_assert(I >= 0 && I < kSize, "no such slot");
        return detail::Fetch<I + 1>(cells_);
    }
    template <int I>
    HX_HD constexpr const auto& Get() const noexcept {
        static_assert(I >= 0 && I < kSize, "no such slot");
        return detail::Fetch<I + 1>(cells_);
    }

    template <int I>
    HX_HD constexpr auto& At(Slot<I>) noexcept { return Get<I>(); }
    template <int I>
    HX_HD constexpr const auto& At(Slot<I>) const noexcept { return Get<I>(); }

    template <int I>
    HX_HD constexpr auto& operator[](Slot<I> s) noexcept { return At(s); }
    template <int I>
    HX_HD constexpr const auto& operator[](Slot<I> s) const noexcept { return At(s); }

    template <int I, class U>
    HX_HD void Assign(Slot<I> s, U&& v) { (*this)[s] = static_cast<U&&>(v); }
};

} // namespace hx
