#pragma once
#include <cstddef>
#include <new>
#include <utility>

namespace fixedcap {
namespace detail {

template <class T, class... Args>
void construct_each(T* first, Args&&... args) {
  T* next = first;
  try {
    const int in_order[] = {0, ((void)::new (static_cast<void*>(next++)) T(std::forward<Args>(args)), 0)...};
    (void)in_order;
  } catch (...) {
    while (next != first) (--next)->~T();
    throw;
  }
}

}  // namespace detail

template <class T, std::size_t Capacity>
class inplace_vector {
 public:
  inplace_vector() = default;
  inplace_vector(const inplace_vector&) = delete;
  inplace_vector& operator=(const inplace_vector&) = delete;
  ~inplace_vector() {
    while (size_ != 0) data()[--size_].~T();
  }

  // Appends one element for each argument, or none at all.
  template <class... Args>
  bool try_append(Args&&... args) {
    if (sizeof...(Args) > Capacity - size_) return false;
    detail::construct_each(data() + size_, std::forward<Args>(args)...);
    size_ += sizeof...(Args);
    return true;
  }

  T* data() noexcept { return reinterpret_cast<T*>(storage_); }
  T& operator[](std::size_t i) noexcept { return data()[i]; }
  std::size_t size() const noexcept { return size_; }

 private:
  alignas(T) unsigned char storage_[sizeof(T) * Capacity];
  std::size_t size_ = 0;
};

}  // namespace fixedcap
