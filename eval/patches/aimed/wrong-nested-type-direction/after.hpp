#pragma once
#include <type_traits>

namespace etl {

// Whether each stage's ports::out can be fed to the next stage's ports::in.
namespace detail {
struct open_end;

template <class... Ts>
struct row {};

template <class Consumer, class Producer>
inline constexpr bool feeds = std::is_convertible_v<typename Consumer::ports::in, typename Producer::ports::out>;
template <class Producer>
inline constexpr bool feeds<open_end, Producer> = true;

template <class... Consumers, class... Producers>
constexpr bool all_feed(row<Consumers...>, row<Producers...>) {
    return (feeds<Consumers, Producers> && ...);
}
}  // namespace detail

template <class First, class... Rest>
struct connects {
    static constexpr bool value = detail::all_feed(detail::row<Rest..., detail::open_end>{}, detail::row<First, Rest...>{});
};

template <class First, class... Stages>
inline constexpr bool connects_v = connects<First, Stages...>::value;

}  // namespace etl
