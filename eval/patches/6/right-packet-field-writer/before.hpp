#pragma once
#include <cstddef>
#include <cstdint>

namespace wire {

// Writes big-endian integers into a buffer. Bytes past its end are counted, not stored.
class Writer {
 public:
  Writer(std::uint8_t* data, std::size_t capacity) : data_(data), capacity_(capacity) {}

  template <class T>
  void put(const T& field) {
    const auto bits = static_cast<std::uint64_t>(field);
    for (std::size_t i = sizeof(T); i > 0; --i) {
      if (size_ < capacity_) data_[size_] = static_cast<std::uint8_t>(i > 8 ? 0 : bits >> (8 * (i - 1)));
      ++size_;
    }
  }
  std::size_t size() const { return size_; }
  bool overflowed() const { return size_ > capacity_; }

 private:
  std::uint8_t* data_;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

inline void write_fields(Writer&) {}

template <class T, class... Rest>
void write_fields(Writer& out, const T& field, const Rest&... rest) {
  out.put(field);
  wire::write_fields(out, rest...);
}

}  // namespace wire
