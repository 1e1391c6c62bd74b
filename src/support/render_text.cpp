#include <fmt/format.h>

#include <algorithm>

#include "support/render.h"
#include "support/utf8.h"

namespace simile {
namespace {

constexpr std::size_t kWidestExcerpt = 160;  // bytes
constexpr std::size_t kContextBefore = 60;
constexpr std::string_view kEllipsis = "...";
constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kYellow = "1;33";
constexpr std::string_view kBlue = "1;34";
constexpr std::string_view kCyan = "1;36";

struct Mark {
  const Label* label;
  Location location;
  Quotation quotation;
  bool is_primary;
  std::size_t column = 0;  // In the excerpt, from 0.
  std::size_t width = 0;
};

bool continues_character(std::string_view text, std::size_t at) {
  return at < text.size() && utf8::is_continuation(text[at]);
}

// The stretch of a file to show for one offset: its line, or a window on it if that is very long.
struct Excerpt {
  Excerpt(std::string_view file_text, std::size_t offset) : text(file_text) {
    const std::size_t line_begin = text.substr(0, offset).rfind('\n') + 1;
    std::size_t line_end = std::min(text.find('\n', offset), text.size());
    if (line_end > line_begin && text[line_end - 1] == '\r') --line_end;
    begin = line_begin;
    if (line_end - line_begin > kWidestExcerpt && offset > line_begin + kContextBefore) {
      begin = offset - kContextBefore;
    }
    end = std::min(line_end, begin + kWidestExcerpt);
    while (begin > line_begin && begin < offset && continues_character(text, begin)) ++begin;
    while (end > offset && continues_character(text, end)) --end;
    clipped_before = begin > line_begin;
    clipped_after = end < line_end;
  }

  // What is shown up to `offset`, with tabs widened and what is not printable UTF-8 made harmless.
  std::string shown_until(std::size_t offset) const {
    std::string shown(clipped_before ? kEllipsis : "");
    for (std::size_t at = begin; at < std::min(offset, end);) {
      const std::size_t length = utf8::printable_size(text.substr(at));
      if (text[at] == '\t') {
        shown.append(8 - display_width(shown) % 8, ' ');
      } else {
        shown += length == 0 ? "?" : text.substr(at, length);
      }
      at += std::max<std::size_t>(length, 1);
    }
    return shown;
  }

  bool shows(Quotation place) const {
    return place.text.data() == text.data() && place.offset >= begin && place.offset <= end;
  }

  std::string shown() const { return shown_until(end).append(clipped_after ? kEllipsis : ""); }

  std::string_view text;
  std::size_t begin;
  std::size_t end;
  bool clipped_before;
  bool clipped_after;
};

class Renderer {
 public:
  Renderer(const Diagnostic& diagnostic, const Sources& sources, bool colour)
      : diagnostic_(diagnostic), sources_(sources), colour_(colour) {}

  std::string render() {
    const Location place = sources_.locate(diagnostic_.primary.span.begin);
    const bool is_error = diagnostic_.severity == Severity::Error;
    out_ = fmt::format("{}: {} {} [{}]\n", paint(kBold, show(place)),
                       paint(main_colour(), is_error ? "error:" : "warning:"),
                       paint(kBold, diagnostic_.message), name_of(diagnostic_.code));
    render_marks(collect_marks(place.file), place.file);
    if (!diagnostic_.note.empty()) out_ += diagnostic_.note + '\n';
    if (!diagnostic_.hint.empty()) out_ += paint(kCyan, "hint: ") + diagnostic_.hint.text + '\n';
    return std::move(out_);
  }

 private:
  static std::string show(Location place) {
    if (place.file == nullptr) return "simile";
    return fmt::format("{}:{}:{}", place.file->name, place.line, place.column);
  }

  std::string_view main_colour() const {
    return diagnostic_.severity == Severity::Error ? kRed : kYellow;
  }

  std::string paint(std::string_view style, std::string_view text) const {
    if (!colour_ || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
  }

  std::string paint(const Mark& mark, std::string_view text) const {
    return paint(mark.is_primary ? main_colour() : kBlue, text);
  }

  // In order of position, with those in the main file first.
  std::vector<Mark> collect_marks(const SourceFile* main_file) {
    std::vector<Mark> marks;
    const auto add = [&](const Label& label, bool is_primary) {
      const Location location = sources_.locate(label.span.begin);
      if (location.file == nullptr) return;
      marks.push_back({&label, location, sources_.quote_at(label.span.begin), is_primary});
      gutter_ = std::max(gutter_, std::to_string(location.line).size());
    };
    add(diagnostic_.primary, true);
    for (const Label& label : diagnostic_.related) add(label, false);
    const auto key = [&](const Mark& mark) {
      return std::pair(mark.location.file != main_file, mark.label->span.begin);
    };
    std::stable_sort(marks.begin(), marks.end(),
                     [&](const Mark& a, const Mark& b) { return key(a) < key(b); });
    return marks;
  }

  void render_marks(std::vector<Mark> marks, const SourceFile* file) {
    for (std::size_t first = 0; first < marks.size();) {
      const Location place = marks[first].location;
      // An editor that steps through errors knows this form, and passes over it.
      if (place.file != file) out_ += fmt::format("{}: note: in another file\n", show(place));
      file = place.file;
      const Excerpt excerpt(marks[first].quotation.text, marks[first].quotation.offset);
      std::vector<Mark> on_line{marks[first]};
      while (++first < marks.size() && marks[first].location.file == file &&
             excerpt.shows(marks[first].quotation)) {
        on_line.push_back(marks[first]);
      }
      out_ += paint(kBlue, fmt::format("{:>{}} |", place.line, gutter_));
      if (const std::string shown = excerpt.shown(); !shown.empty()) out_ += ' ' + shown;
      out_ += '\n';
      underline(excerpt, on_line);
    }
  }

  // A generator may place code of its own at a line directive. Then only the word there is marked.
  std::size_t quoted_length(const Mark& mark) const {
    const std::string_view spanned = sources_.text(mark.label->span);
    const std::string_view quoted = mark.quotation.text.substr(mark.quotation.offset);
    if (spanned.empty() || quoted.starts_with(spanned[0])) return spanned.size();
    return std::min(quoted.find_first_of(" \t\r\n"), quoted.size());
  }

  // Marks share a row unless they overlap.
  void underline(const Excerpt& excerpt, std::vector<Mark> marks) {
    for (Mark& mark : marks) {
      const std::size_t begin = mark.quotation.offset;
      const std::size_t end = begin + quoted_length(mark);
      mark.column = display_width(excerpt.shown_until(begin));
      const std::size_t last = display_width(excerpt.shown_until(end));
      mark.width = std::max<std::size_t>(last - mark.column, 1);
    }
    while (!marks.empty()) {
      std::vector<Mark> row;
      std::vector<Mark> later;
      for (const Mark& mark : marks) {
        const bool fits = row.empty() || row.back().column + row.back().width <= mark.column;
        (fits ? row : later).push_back(mark);
      }
      underline_row(row);
      marks = std::move(later);
    }
  }

  // The last mark's text goes beside it, and the others' below.
  void underline_row(const std::vector<Mark>& row) {
    const std::string margin = paint(kBlue, fmt::format("{:{}} |", "", gutter_)) + ' ';
    out_ += margin;
    std::size_t column = 0;
    for (const Mark& mark : row) {
      out_.append(mark.column - column, ' ');
      out_ += paint(mark, std::string(mark.width, mark.is_primary ? '^' : '-'));
      column = mark.column + mark.width;
    }
    if (!row.back().label->text.empty()) out_ += ' ' + paint(row.back(), row.back().label->text);
    out_ += '\n';
    for (auto mark = row.rbegin() + 1; mark != row.rend(); ++mark) {
      if (mark->label->text.empty()) continue;
      out_ += margin + std::string(mark->column, ' ') + paint(*mark, mark->label->text) + '\n';
    }
  }

  const Diagnostic& diagnostic_;
  const Sources& sources_;
  bool colour_;
  std::size_t gutter_ = 1;
  std::string out_;
};

}  // namespace

std::string render_text(const Diagnostic& diagnostic, const Sources& sources, bool colour) {
  return Renderer(diagnostic, sources, colour).render();
}

}  // namespace simile
