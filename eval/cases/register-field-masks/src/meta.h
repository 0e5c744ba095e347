#ifndef MMIO_META_H
#define MMIO_META_H

namespace mmio {

template <int I>
struct index_c { static constexpr int value = I; };

/* Calls body(index_c<First>{}) ... body(index_c<Last - 1>{}). */
template <int First, int Last, class Body>
constexpr void repeat([[maybe_unused]] Body&& body)
{
	if constexpr (First < Last) {
		body(index_c<First>{});
		mmio::repeat<First + 1, Last>(body);
	}
}

template <int I, class... Types>
struct type_at;

template <int I, class Head, class... Tail>
struct type_at<I, Head, Tail...> : type_at<I - 1, Tail...> {};

template <class Head, class... Tail>
struct type_at<0, Head, Tail...> { using type = Head; };

} /* namespace mmio */

#endif
