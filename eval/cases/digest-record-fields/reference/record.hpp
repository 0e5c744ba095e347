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

/** Writes one record. Returns whether the sink took all of it. */
template <class Sink, class... Fields>
constexpr bool write_record(Sink& sink, Fields&&... fields) {
  static_assert(sizeof...(Fields) < 64, "the field count must fit in six bits");
  return (static_cast<bool>(sink.put(static_cast<Fields&&>(fields))) && ... && static_cast<bool>(sink.finish()));
}

}  // namespace digest

#endif
