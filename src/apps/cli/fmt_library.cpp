// {fmt}'s compiled part. Debian ships it only as a shared library, which would load libstdc++ too
// at every start.
#include <fmt/format-inl.h>

// The instances that fmt/format.h declares `extern`.
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl<char>(locale_ref) -> char;
