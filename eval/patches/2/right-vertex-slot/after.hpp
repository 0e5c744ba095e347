// meshfmt: vertex formats as lists of attribute tags.
#pragma once
#include <cstddef>
#include <type_traits>

namespace meshfmt {

struct position;
struct normal;
template <int Set> struct texcoord;

template <class... Attrs>
struct format {
  static constexpr std::size_t size = sizeof...(Attrs);
};

namespace detail {
constexpr std::size_t first_set(const bool* flags) {
  std::size_t i = 0;
  while (!flags[i]) ++i;
  return i;
}

template <class Attr, class Format>
struct find;
template <class Attr, class... Attrs>
struct find<Attr, format<Attrs...>> {
  static constexpr bool hits[sizeof...(Attrs) + 1] = {__is_same(Attr, Attrs)..., true};
  static constexpr std::size_t value = detail::first_set(hits);
};
}  // namespace detail

// The first slot that holds Attr, or the format's size if none does.
template <class Attr, class Format>
inline constexpr std::size_t slot_v = detail::find<Attr, Format>::value;

template <class Attr, class Format>
inline constexpr bool has_attribute_v = slot_v<Attr, Format> != Format::size;

}  // namespace meshfmt
