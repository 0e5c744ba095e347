#pragma once
#include <cstddef>

namespace frame {

// Size bytes, starting at a multiple of Step.
template <std::size_t Size, std::size_t Step = 1>
struct field
{
    static_assert(Step != 0, "a step of zero");
    static constexpr std::size_t size = Size;
    static constexpr std::size_t step = Step;
};

namespace detail {

template <std::size_t At, class... Fs>
struct end_of
{
    static constexpr std::size_t value = At;
};

template <std::size_t At, class F, class... Fs>
struct end_of<At, F, Fs...>
{
    static constexpr std::size_t value = end_of<(At + F::step - 1) / F::step * F::step + F::size, Fs...>::value;
};

} // namespace detail

template <class... Fields>
struct layout
{
    static constexpr std::size_t size = detail::end_of<0, Fields...>::value;
};

} // namespace frame
