#pragma once
#include <initializer_list>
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

struct slot
{
    std::size_t size;
    std::size_t step;
};

constexpr std::size_t lay_out(std::size_t at, std::initializer_list<slot> slots) noexcept
{
    for (const slot& s : slots)
        at = ((at + s.step - 1) & ~(s.step - 1)) + s.size;
    return at;
}

template <std::size_t At, class... Fs>
struct end_of
{
    static constexpr std::size_t value = detail::lay_out(At, {slot{Fs::size, Fs::step}...});
};

} // namespace detail

template <class... Fields>
struct layout
{
    static constexpr std::size_t size = detail::end_of<0, Fields...>::value;
};

} // namespace frame
