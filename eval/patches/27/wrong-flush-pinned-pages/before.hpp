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

inline void flush_pages() {}

// Pins and flushes the pages of one transaction.
template <class Page, class... Rest>
void flush_pages(Page& page, Rest&... rest) {
    pin<Page> held(page);
    page.flush();
    storage::flush_pages(rest...);
}

} // namespace storage
