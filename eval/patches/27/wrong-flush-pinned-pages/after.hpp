#pragma once

namespace storage {

template <class Page>
class pin {
    Page& page_;

public:
    explicit pin(Page& page) : page_(page) { ++page_.pins; }
    pin(const pin&) = delete;
    ~pin() { --page_.pins; }
};

namespace detail {
template <class Page>
void flush_one(Page& page) {
    pin<Page> held(page);
    page.flush();
}
} // namespace detail

inline void flush_pages() {}

// Pins and flushes the pages of one transaction.
template <class Page, class... Rest>
void flush_pages(Page& page, Rest&... rest) {
    const int in_order[] = {(detail::flush_one(page), 0), (detail::flush_one(rest), 0)...};
    (void)in_order;
}

} // namespace storage
