#pragma once

namespace pager {

template <class Page>
class pin_guard {
public:
    constexpr explicit pin_guard(Page& page) : page_(page) { page_.pin(); }
    constexpr ~pin_guard() { page_.unpin(); }
    pin_guard(const pin_guard&) = delete;

private:
    Page& page_;
};

// Runs a job while all of the pages are pinned in memory.
template <class Job>
constexpr void with_pinned(Job& job) { job.run(); }

template <class Job, class Page, class... Pages>
constexpr void with_pinned(Job& job, Page& page, Pages&... pages) {
    pin_guard<Page> guard(page);
    pager::with_pinned(job, pages...);
}

}  // namespace pager
