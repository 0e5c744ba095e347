#ifndef DIGEST_RECORD_HPP
#define DIGEST_RECORD_HPP

namespace digest {

struct rolling_hash {
  unsigned state = 17;

  constexpr bool put(unsigned word) {
    state = (state ^ word) * 0x9e3779b1u;
    return true;
  }
  constexpr bool finish() const { return true; }
};

namespace detail {

template <class Sink>
constexpr bool feed(Sink& sink) {
  return static_cast<bool>(sink.finish());
}

template <class Sink, class Field, class... More>
constexpr bool feed(Sink& sink, Field&& field, More&&... more) {
  return static_cast<bool>(sink.put(static_cast<Field&&>(field))) && detail::feed(sink, static_cast<More&&>(more)...);
}

}  // namespace detail

/** Writes one record. Returns whether the sink took all of it. */
template <class Sink, class... Fields>
constexpr bool write_record(Sink& sink, Fields&&... fields) {
  static_assert(sizeof...(Fields) < 64, "the field count must fit in six bits");
  return detail::feed(sink, static_cast<Fields&&>(fields)...);
}

}  // namespace digest

#endif
