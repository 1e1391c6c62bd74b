#include "support/pretty.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "support/sources.h"

namespace simile::pretty {
namespace {

constexpr std::uint32_t kNeverFits = UINT32_MAX;
constexpr std::size_t kTabWidth = 8;
constexpr std::int64_t kSmallGain = 4;  // A `hug` starts no new line to gain so few columns.

// Calls `visit(indentation, rest)` for each line after the first.
template <class Visit>
void for_later_lines(std::string_view text, const Visit& visit) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos;) {
    const std::size_t start = end + 1;
    end = text.find('\n', start);
    const std::string_view line = text.substr(start, end - start);
    const std::size_t blanks = std::min(line.find_first_not_of(" \t"), line.size());
    visit(static_cast<std::int64_t>(end_column(line.substr(0, blanks))), line.substr(blanks));
  }
}

}  // namespace

std::size_t end_column(std::string_view text) {
  text.remove_prefix(text.rfind('\n') + 1);
  std::size_t column = 0;
  for (std::size_t tab = 0; (tab = text.find('\t')) != std::string_view::npos;) {
    column += display_width(text.substr(0, tab));
    column += kTabWidth - column % kTabWidth;
    text.remove_prefix(tab + 1);
  }
  return column + display_width(text);
}

void Document::add_text(Op op, std::string_view text, std::size_t columns) {
  commands_.push_back(
      {op, static_cast<std::int32_t>(columns), static_cast<std::uint32_t>(text.size())});
  texts_ += text;
}

Document::Scope Document::begin(Op op, int columns) {
  commands_.push_back({op, columns});
  return {*this, op == Op::Group};
}

void Document::text(std::string_view text) { add_text(Op::Text, text, display_width(text)); }
void Document::markup(std::string_view text) { add_text(Op::Text, text, 0); }
void Document::block(std::string_view text, std::size_t column) {
  add_text(Op::Block, text, column);
}
void Document::if_broken(std::string_view text) {
  add_text(Op::IfBroken, text, display_width(text));
}
void Document::if_flat(std::string_view text) { add_text(Op::IfFlat, text, display_width(text)); }
Document::Scope Document::group() { return begin(Op::Group, 0); }
Document::Scope Document::indent(int columns) { return begin(Op::Indent, columns); }
Document::Scope Document::align(int columns) { return begin(Op::Align, columns); }
Document::Scope Document::hang(int columns) { return begin(Op::Hang, columns); }
void Document::end(bool is_group) {
  commands_.push_back({is_group ? Op::EndGroup : Op::EndIndent});
}
void Document::line() { commands_.push_back({Op::Line, 1}); }
void Document::cut() { commands_.push_back({Op::Cut}); }
void Document::fill() { commands_.push_back({Op::Fill, 1}); }
void Document::hug() { commands_.push_back({Op::Hug, 1}); }
void Document::newline() { commands_.push_back({Op::Newline}); }

// Takes the commands from last to first, and finds the room that each group and break needs to stay
// on its line. Places are counted in columns back from the end, as if all were one line.
class Document::Measurer {
 public:
  std::uint32_t measure(const Command& command) {
    switch (command.op) {
      case Op::Text:
      case Op::IfFlat: place_ += command.columns; return 0;
      case Op::Block:
        ++newlines_;
        next_break_ = place_;
        return 0;
      case Op::Newline: return pass_break(command, 1);
      case Op::Line:
      case Op::Cut:
      case Op::Fill:
      case Op::Hug: return pass_break(command, 0);
      case Op::EndGroup:
        groups_.push_back({{next_break_, newlines_}, {next_break_, newlines_}});
        return 0;
      case Op::Group: return leave_group();
      case Op::IfBroken:
      case Op::Indent:
      case Op::Align:
      case Op::Hang:
      case Op::EndIndent: break;
    }
    return 0;
  }

 private:
  struct Mark {
    std::size_t place = 0;
    std::size_t newlines = 0;
  };
  struct Inner {
    std::size_t start;
    std::uint32_t widest_part;
  };
  struct Group {
    Mark end;
    Mark part_end;  // A group's own breaks divide it into parts.
    std::uint32_t widest_part = 0;
    std::optional<Inner> first_inner;  // The first group inside the current part.
  };

  static std::uint32_t clamp(std::size_t need) {
    return static_cast<std::uint32_t>(std::min<std::size_t>(need, kNeverFits));
  }

  std::uint32_t need_until(Mark mark) const {
    return newlines_ == mark.newlines ? clamp(place_ - mark.place) : kNeverFits;
  }

  std::uint32_t pass_break(const Command& command, std::size_t newlines) {
    Group& group = groups_.back();
    place_ += command.columns;
    const std::uint32_t part = need_until(group.part_end);
    const std::optional<Inner> inner = std::exchange(group.first_inner, std::nullopt);
    newlines_ += newlines;
    next_break_ = place_;
    group.part_end = {place_, newlines_};
    group.widest_part = std::max(group.widest_part, part);
    return command.op == Op::Hug && inner ? clamp(place_ - inner->start + inner->widest_part)
                                          : part;
  }

  std::uint32_t leave_group() {
    const Group group = groups_.back();
    groups_.pop_back();
    groups_.back().first_inner = {place_, std::max(group.widest_part, need_until(group.part_end))};
    return need_until(group.end);
  }

  std::size_t place_ = 0;
  std::size_t next_break_ = 0;
  std::size_t newlines_ = 0;
  std::vector<Group> groups_ = {{}};
};

class Document::Renderer {
 public:
  Renderer(const Document& document, std::size_t width)
      : texts_(document.texts_),
        width_(static_cast<std::int64_t>(std::min<std::size_t>(width, kNeverFits - 1))) {
    out_.reserve(texts_.size() * 3 / 2);
  }

  void print(const Command& command, std::uint32_t need) {
    const Group group = groups_.back();
    const std::int64_t indentation = indentations_.back();
    switch (command.op) {
      case Op::Text: return put(command, true);
      case Op::Block: return put_block(take_text(command), command.columns);
      case Op::IfBroken: return put(command, !group.is_flat);
      case Op::IfFlat: return put(command, group.is_flat);
      case Op::Line:
      case Op::Cut: return separate(command, group.is_flat);
      case Op::Fill:
        return separate(command, group.is_flat || (fits(need) && group.part_line == line_));
      case Op::Hug:
        return separate(command, group.is_flat || fits(need) || column_ < indentation + kSmallGain);
      case Op::Newline: return separate(command, false);
      case Op::Group: return groups_.push_back({group.is_flat || fits(need), line_});
      case Op::EndGroup: return groups_.pop_back();
      case Op::Indent: return indentations_.push_back(indentation + command.columns);
      case Op::Align: return indentations_.push_back(column_ + command.columns);
      case Op::Hang:
        return indentations_.push_back(std::max(indentation, line_indentation_) + command.columns);
      case Op::EndIndent: return indentations_.pop_back();
    }
  }

  std::string take() { return std::move(out_); }

 private:
  struct Group {
    bool is_flat;
    std::size_t part_line;  // The line on which it last had a break.
  };

  bool fits(std::uint32_t need) const { return column_ + need <= width_; }

  std::string_view take_text(const Command& command) {
    const std::string_view text = texts_.substr(0, command.length);
    texts_.remove_prefix(command.length);
    return text;
  }

  void put(const Command& command, bool is_shown) {
    const std::string_view text = take_text(command);
    if (!is_shown) return;
    out_ += text;
    column_ += command.columns;
  }

  // Lines that began left of the first go no further left than it does; one at the margin stays
  // there.
  void put_block(std::string_view text, std::int64_t old_column) {
    const auto column = static_cast<std::int64_t>(end_column(out_));
    std::int64_t least = INT32_MAX;
    for_later_lines(text, [&](std::int64_t indentation, std::string_view rest) {
      if (!rest.empty()) least = std::min(least, indentation);
    });
    const std::int64_t shift = least == 0 && old_column > 0
                                   ? 0
                                   : std::max(column - old_column, std::min(least, column) - least);
    out_ += shift == 0 ? text : text.substr(0, text.find('\n'));
    for_later_lines(text, [&](std::int64_t indentation, std::string_view rest) {
      if (shift == 0) return;
      out_ += '\n';
      if (!rest.empty()) out_.append(indentation + shift, ' ').append(rest);
    });
    ++line_;
    column_ = static_cast<std::int64_t>(end_column(out_));
  }

  void separate(const Command& command, bool stays_on_line) {
    if (stays_on_line) {
      out_.append(command.columns, ' ');
      column_ += command.columns;
    } else {
      start_line();
    }
    groups_.back().part_line = line_;
  }

  void start_line() {
    out_.erase(out_.find_last_not_of(' ') + 1);
    out_ += '\n';
    ++line_;
    column_ = line_indentation_ = std::clamp<std::int64_t>(indentations_.back(), 0, width_);
    out_.append(column_, ' ');
  }

  std::string_view texts_;
  std::int64_t width_;
  std::size_t line_ = 0;
  std::int64_t column_ = 0;
  std::int64_t line_indentation_ = 0;
  std::vector<Group> groups_ = {{false, 0}};
  std::vector<std::int64_t> indentations_ = {0};
  std::string out_;
};

std::string Document::render(std::size_t width) const {
  std::vector<std::uint32_t> needs(commands_.size());
  Measurer measurer;
  for (std::size_t i = commands_.size(); i-- > 0;) needs[i] = measurer.measure(commands_[i]);
  Renderer renderer(*this, width);
  for (std::size_t i = 0; i < commands_.size(); ++i) renderer.print(commands_[i], needs[i]);
  return renderer.take();
}

}  // namespace simile::pretty
