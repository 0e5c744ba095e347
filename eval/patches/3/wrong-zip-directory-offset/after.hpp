// ziplayout: where the parts of a ZIP archive fall (APPNOTE 4.3.6).
#pragma once
#include <cstdint>

namespace ziplayout {
inline constexpr std::uint32_t local_header_bytes = 30;

namespace detail {

template <class... Sizes>
constexpr std::uint64_t skip_entries(std::uint64_t offset, Sizes... sizes) {
  const std::uint64_t ends[] = {offset, (offset += local_header_bytes + sizes)...};
  return ends[sizeof...(Sizes)];
}

}  // namespace detail

// The central directory's offset. Each size covers an entry's name, extra field and data.
template <class... Sizes>
constexpr std::uint64_t directory_offset(std::uint64_t stub_bytes, Sizes... sizes) {
  return detail::skip_entries(stub_bytes, sizes...);
}

template <class... Sizes>
constexpr bool needs_zip64(std::uint64_t stub_bytes, Sizes... sizes) {
  return ziplayout::directory_offset(stub_bytes, sizes...) >= 0xFFFFFFFFu;
}
}  // namespace ziplayout
