#pragma once

#include <type_traits>

namespace rpc {

struct in_param {
  static constexpr bool writes_back = false;
};

struct out_param {
  static constexpr bool writes_back = true;
};

/// How the marshaller treats a parameter declared as T.
template <class T>
struct param_traits
    : std::conditional_t<std::is_lvalue_reference<T>::value && !std::is_const<std::remove_reference_t<T>>::value,
                         out_param, in_param> {
  using value_type = std::remove_cv_t<std::remove_reference_t<T>>;
  using target_type = std::remove_cv_t<std::remove_pointer_t<value_type>>;
  static_assert(!std::is_void<value_type>::value, "void is not a parameter type");

  static constexpr bool is_text = std::is_pointer<value_type>::value && std::is_same<target_type, char>::value;
  static constexpr bool is_blittable =
      std::conditional_t<std::is_reference<T>::value || std::is_pointer<value_type>::value, std::false_type,
                         std::is_trivially_copyable<value_type>>::value;
};

}  // namespace rpc
