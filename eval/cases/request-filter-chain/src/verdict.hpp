#pragma once

namespace gate {

/// A filter's answer, with a bit for each objection.
class verdict {
public:
    constexpr verdict(bool ok) noexcept : objections_(ok ? 0u : 1u) {}

    static constexpr verdict refuse(unsigned objections) noexcept
    {
        verdict v(true);
        v.objections_ = objections;
        return v;
    }

    constexpr unsigned objections() const noexcept { return objections_; }
    constexpr explicit operator bool() const noexcept { return objections_ == 0; }

    friend constexpr verdict operator&&(verdict a, verdict b) noexcept
    {
        return refuse(a.objections_ | b.objections_);
    }

private:
    unsigned objections_;
};

} // namespace gate
