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
#if __has_builtin(__remove_cvref) && __has_builtin(__remove_cv) && __has_builtin(__remove_reference_t) && \
    __has_builtin(__is_lvalue_reference) && __has_builtin(__is_reference) && \
    __has_builtin(__is_const) && __has_builtin(__is_same) && \
    __has_builtin(__is_trivially_copyable)
template <class T>
struct param_traits
    : std::conditional_t<__is_lvalue_reference(T) && !__is_const(__remove_reference_t(T)), out_param, in_param> {
  using value_type = __remove_cvref(T);
  using target_type = __remove_cv(std::remove_pointer_t<value_type>);
  static_assert(!__is_same(value_type, void), "void is not a parameter type");

  static constexpr bool is_text = !__is_same(std::remove_pointer_t<value_type>, value_type) && __is_same(target_type, char);
  static constexpr bool is_blittable = !__is_reference(T) && __is_same(std::remove_pointer_t<value_type>, value_type) &&
                                       __is_trivially_copyable(T);
};
#else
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
#endif

}  // namespace rpc
