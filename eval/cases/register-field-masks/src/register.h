#ifndef MMIO_REGISTER_H
#define MMIO_REGISTER_H

#include "field.h"
#include "meta.h"

namespace mmio {
namespace detail {

struct summary {
	u64 used, writable, reset;
	int widest;
	bool overlap;
};

template <class... Fields>
constexpr summary summarise()
{
	summary s{0, 0, 0, -1, false};
	int most = 0;
	mmio::repeat<0, sizeof...(Fields)>([&](auto i) {
		const field_info f = describe<typename type_at<decltype(i)::value, Fields...>::type>;
		mmio::repeat<0, decltype(i)::value>([&](auto j) {
			if (f.mask() & describe<typename type_at<decltype(j)::value, Fields...>::type>.mask())
				s.overlap = true;
		});
		s.used |= f.mask();
		s.reset |= (f.reset << f.lsb) & f.mask();
		if (f.mode == access::wo || f.mode == access::rw)
			s.writable |= f.mask();
		if (f.mode != access::none && f.width > most) {
			most = f.width;
			s.widest = decltype(i)::value;
		}
	});
	return s;
}

} /* namespace detail */

template <class Word, class... Fields>
class reg {
	static constexpr detail::summary all = detail::summarise<Fields...>();
	static_assert(!all.overlap, "two fields share a bit");
	static_assert(static_cast<Word>(all.used) == all.used, "field outside the register");

public:
	static constexpr Word used = static_cast<Word>(all.used);
	static constexpr Word writable = static_cast<Word>(all.writable);
	static constexpr Word reset = static_cast<Word>(all.reset);
	static constexpr int widest_field = all.widest;

	static constexpr Word merge(Word current, Word wanted) noexcept
	{
		return (current & ~writable) | (wanted & writable);
	}
};

} /* namespace mmio */

#endif
