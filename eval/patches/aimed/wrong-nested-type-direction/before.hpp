#pragma once
#include <type_traits>

namespace etl {

// Whether each stage's ports::out can be fed to the next stage's ports::in.
template <class First, class... Rest>
struct connects {
    static constexpr bool value = true;
};

template <class First, class Second, class... Rest>
struct connects<First, Second, Rest...> {
    static constexpr bool value = std::is_convertible_v<typename First::ports::out, typename Second::ports::in> &&
                                  connects<Second, Rest...>::value;
};

template <class First, class... Stages>
inline constexpr bool connects_v = connects<First, Stages...>::value;

}  // namespace etl
