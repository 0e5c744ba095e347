#pragma once
#include <cstddef>

namespace tinytest {

template <class... Ts>
struct types {};

using test_body = bool (*)();

// Receives each test; runners and listers derive from it.
class registrar {
 public:
  virtual void add(const char* name, std::size_t type_index, test_body body) = 0;

 protected:
  ~registrar() = default;
};

namespace detail {

template <template <class> class Test, class T>
bool run_one() {
  Test<T> test{};
  return test.run();
}

template <template <class> class Test, class... Ts>
void add_each([[maybe_unused]] registrar& to, [[maybe_unused]] const char* name,
              [[maybe_unused]] std::size_t index, types<Ts...>) {
  const int in_order[] = {0, (to.add(name, index++, &detail::run_one<Test, Ts>), 0)...};
  (void)in_order;
}

}  // namespace detail

// Registers Test<T> for each T of the list, in order.
template <template <class> class Test, class... Ts>
void add_typed_test(registrar& to, const char* name, types<Ts...> list) {
  detail::add_each<Test>(to, name, 0, list);
}

}  // namespace tinytest
