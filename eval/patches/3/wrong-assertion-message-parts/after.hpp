#pragma once
#include <cstddef>

namespace checkit {

// The default stream for failure messages: it never allocates.
class message {
 public:
  message& operator<<(char c) {
    if (size_ + 1 < sizeof text_) text_[size_++] = c;
    return *this;
  }
  message& operator<<(const char* s) {
    while (*s) *this << *s++;
    return *this;
  }
  const char* c_str() const { return text_; }
  std::size_t size() const { return size_; }

 private:
  char text_[256] = {};
  std::size_t size_ = 0;
};

namespace detail {

template <class Stream, class... Parts>
void write_parts(Stream& out, const Parts&... parts) {
  (void)(out << ... << parts);
}

}  // namespace detail

// If the condition fails, writes the parts to any stream. Returns the condition.
template <class Stream, class... Parts>
bool expect(bool condition, Stream& out, const Parts&... parts) {
  if (!condition) detail::write_parts(out, parts...);
  return condition;
}

}  // namespace checkit
