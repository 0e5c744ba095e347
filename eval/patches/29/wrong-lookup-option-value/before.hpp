#pragma once
#include <cstddef>

namespace config {
template <int Key, long Value>
struct option {
  static constexpr int key = Key;
  static constexpr long value = Value;
};

// The value of the first option with the key, or Fallback.
template <int Key, long Fallback, class... Options>
struct lookup {
  static constexpr long value = Fallback;
};

template <int Key, long Fallback, class O, class... Rest>
struct lookup<Key, Fallback, O, Rest...> {
  static constexpr long value = O::key == Key ? O::value : lookup<Key, Fallback, Rest...>::value;
};

template <class... Options>
struct settings {
  template <int Key, long Fallback = 0>
  static constexpr long get = lookup<Key, Fallback, Options...>::value;
};
}  // namespace config
