// Fault: converters after the first match are now asked too, so an opaque type or void reaches sizeof and fails to compile.
#include "lib.hpp"

struct native_window;

template <class T>
using converter = pyglue::converter_for_t<T, pyglue::exact_converter<void>,
                                          pyglue::exact_converter<native_window>,
                                          pyglue::inline_converter>;

static_assert(std::is_same_v<converter<int>, pyglue::inline_converter>);
static_assert(std::is_same_v<converter<void>, pyglue::exact_converter<void>>);
static_assert(std::is_same_v<converter<native_window>, pyglue::exact_converter<native_window>>);

int main() { return 0; }
