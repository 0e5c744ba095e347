#ifndef RELAY_METER_H_
#define RELAY_METER_H_

#include <type_traits>
#include <utility>

namespace relay {

template <typename Handler, typename... Args>
using Reply = decltype(std::declval<Handler>()(std::declval<Args>()...));

// Counts the messages, and their arguments, that pass through to a handler.
class Meter {
 public:
  template <typename Handler, typename... Args>
  constexpr Reply<Handler, Args...> Send(Handler&& handler, Args&&... args) noexcept(
      noexcept(std::declval<Handler>()(std::declval<Args>()...))) {
    static_assert(sizeof...(Args) <= 6, "a message has at most six arguments");
    ++messages_;
    arguments_ += sizeof...(Args);
    return static_cast<Handler&&>(handler)(static_cast<Args&&>(args)...);
  }

  constexpr unsigned messages() const noexcept { return messages_; }
  constexpr unsigned arguments() const noexcept { return arguments_; }

 private:
  unsigned messages_ = 0;
  unsigned arguments_ = 0;
};

}  // namespace relay

#endif  // RELAY_METER_H_
