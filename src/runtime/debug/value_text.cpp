#include "runtime/debug/value_text.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <span>

#include "abi/description.h"
#include "runtime/debug/scalar_text.h"
#include "runtime/export.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {
namespace {

using abi::Described;

class Description {
 public:
  struct Token {
    std::string_view text;
    std::uint32_t number = 0;
  };
  using Node = std::span<const Token>;

  explicit Description(std::string_view text) {
    starts_.push(0);
    while (!text.empty()) {
      Token token{{text.data(), std::min(text.find_first_of(" \n"), text.size())}};
      std::from_chars(token.text.begin(), token.text.end(), token.number);
      tokens_.push(token);
      text.remove_prefix(token.text.size());
      if (!text.starts_with(' ')) starts_.push(tokens_.size());
      if (!text.empty()) text.remove_prefix(1);
    }
  }

  Node node(std::uint32_t number) const {
    return {tokens_.begin() + starts_[number], tokens_.begin() + starts_[number + 1]};
  }

 private:
  Buffer<Token> tokens_;
  Buffer<std::size_t> starts_;
};

// A run of fields, and the node that applies to them.
struct Part {
  const Description& description;
  Description::Node node;
  const Word* fields;

  Described kind() const { return static_cast<Described>(node[0].text[0]); }
  // Applies the node that this one names at `token`.
  Part inner(std::size_t token, const Word* inner_fields) const {
    return {description, description.node(node[token].number), inner_fields};
  }
  Part component(std::size_t token) const { return inner(token + 1, fields + node[token].number); }
};

// The fields of a record or of one element, each widened to a word. An array that an abstract type
// hides may have unfilled elements, so a null object reads as zeros.
class ObjectFields : public Buffer<Word> {
 public:
  ObjectFields(std::string_view layout, Word object, Word offset = 0) {
    const std::size_t count = layout == "-" ? 0 : layout.size();
    resize(count + 1);
    std::ranges::fill(*this, 0);
    const auto size_of = [&](std::size_t i) {
      return layout[i] == 'p' ? abi::kPointerField : static_cast<unsigned>(layout[i] - '0');
    };
    if (object == 0) return;
    abi::lay_out_fields(count, size_of, [&](std::size_t i, unsigned at) {
      std::memcpy(begin() + i, bytes_at(object + offset + at),
                  std::min<Word>(size_of(i), sizeof(Word)));
    });
  }
};

std::string_view string_at(Word string) {
  return {bytes_at(string + abi::kPayloadOffset), length_of(*words_at(string))};
}

class ValueWriter {
 public:
  // How tightly the surrounding text binds: 0 for not at all, p + 1 beside an infix of precedence
  // p, and highest for a constructor's argument.
  using Level = unsigned;

  ValueWriter(Text& out, ValueLimits limits) : out_(out), limits_(limits) {
    limits_.depth = std::min(limits.depth, kMaxDepth);
  }

  void write(const Part& part, Level level) {
    if (part.kind() == Described::Box) {
      return open_box(part, [&](const Part& contents) { write(contents, level); });
    }
    if (depth_ >= limits_.depth || --limits_.parts < 0) return out_.push('#');
    switch (part.kind()) {
      case Described::Text: return out_.append(part.node[1].text);
      case Described::Int: return write_int(out_, *part.fields, part.node[1].number);
      case Described::Word: return out_.print("0wx%lX", *part.fields);
      case Described::Real: return write_real(out_, *part.fields, part.node[1].number);
      case Described::Char: return write_character(out_, *part.fields);
      case Described::Tuple: return write_record(part, "(", ")");
      case Described::Record: return write_record(part, "{", "}");
      case Described::List: return write_list(part);
      case Described::Datatype: return write_constructed(part, level);
      default: return *part.fields == 0 ? out_.push('-') : write_object(part, level);
    }
  }

  void write_exception(Word exception, Level level) {
    const Word* const tag = words_at(words_at(exception)[1]);
    if (string_at(tag[2]).empty()) return out_.append(string_at(tag[1]));
    const Description argument(string_at(tag[2]));
    write_application(string_at(tag[1]), {argument, argument.node(0), &exception}, level);
  }

 private:
  static constexpr Level kArgumentLevel = 12;
  static constexpr std::int64_t kMaxDepth = 10'000;  // It bounds the compiler's stack.

  struct Open {  // A ref or an array that is being written.
    Word object;
    int label = -1;  // It gets a number when it is found inside itself.
  };

  void mark(LayoutMark mark) { out_.push(static_cast<char>(mark)); }

  template <class Use>
  static void open_box(const Part& part, const Use& use) {
    if (part.kind() != Described::Box) return use(part);
    const ObjectFields fields(part.node[1].text, *part.fields);
    open_box(part.inner(3, fields.begin() + part.node[2].number), use);
  }

  void write_object(const Part& part, Level level) {
    switch (part.kind()) {
      case Described::IntInf: return write_intinf(out_, *part.fields);
      case Described::String: return write_string(out_, *part.fields, limits_.string_length);
      case Described::Exception: return write_exception(*part.fields, level);
      case Described::Vector: return write_sequence(part, "#[", "]");
      default: return write_mutable(part, level);
    }
  }

  template <class HasItem, class WriteItem>
  void write_items(std::string_view open, std::string_view close, std::int64_t most,
                   HasItem has_item, WriteItem write_item) {
    ++depth_;
    out_.append(open);
    mark(LayoutMark::Align);
    bool is_cut = false;
    for (std::size_t i = 0; !is_cut && has_item(i); ++i) {
      if (i > 0) out_.push(',');
      mark(LayoutMark::Group);
      if (i > 0) mark(LayoutMark::Cut);
      is_cut = std::cmp_greater_equal(i, most) || limits_.parts < 0;
      is_cut ? out_.append("...") : write_item(i);
      mark(LayoutMark::End);
    }
    out_.append(close);
    mark(LayoutMark::End);
    --depth_;
  }

  void write_record(const Part& record, std::string_view open, std::string_view close) {
    const bool has_labels = record.kind() == Described::Record;
    const auto token_of = [&](std::size_t i) { return 1 + i * (has_labels ? 3 : 2); };
    write_items(
        open, close, INT64_MAX, [&](std::size_t i) { return token_of(i) < record.node.size(); },
        [&](std::size_t i) {
          if (has_labels) {
            out_.append(record.node[token_of(i) + 2].text);
            out_.push('=');
          }
          write(record.component(token_of(i)), 0);
        });
  }

  void write_list(const Part& list) {
    Word cell = *list.fields;
    write_items(
        "[", "]", limits_.length, [&](std::size_t) { return cell != 0; },
        [&](std::size_t) {
          const ObjectFields fields(list.node[1].text, cell);
          write(list.inner(3, fields.begin()), 0);
          cell = fields[list.node[2].number];
        });
  }

  void write_sequence(const Part& sequence, std::string_view open, std::string_view close) {
    const Word header = *words_at(*sequence.fields);
    write_items(
        open, close, limits_.length, [&](std::size_t i) { return i < length_of(header); },
        [&](std::size_t i) {
          const ObjectFields fields(sequence.node[1].text, *sequence.fields,
                                    i * element_bytes(header));
          write(sequence.inner(2, fields.begin()), 0);
        });
  }

  // Only a ref or an array can close a cycle, which is written `ref (Next %0) as %0`.
  void write_mutable(const Part& part, Level level) {
    if (Open* outer = std::ranges::find(open_, *part.fields, &Open::object); outer != open_.end()) {
      if (outer->label < 0) outer->label = labels_++;
      return out_.print("%%%d", outer->label);
    }
    const bool has_parentheses = part.kind() == Described::Ref && level == kArgumentLevel;
    if (has_parentheses) out_.push('(');
    open_.push({*part.fields});
    if (part.kind() == Described::Ref) {
      const ObjectFields contents(part.node[1].text, *part.fields);
      write_application("ref", part.inner(2, contents.begin()), 0);
    } else {
      write_sequence(part, "[|", "|]");
    }
    if (const int label = open_.pop().label; label >= 0) out_.print(" as %%%d", label);
    if (has_parentheses) out_.push(')');
  }

  void write_constructed(const Part& value, Level level) {
    const std::uint32_t nullary = value.node[2].number;
    const std::size_t first_unary = 3 + nullary;
    const Word* const discriminator = value.fields + value.node[1].number;
    if (nullary != 0 && *discriminator < nullary)
      return out_.append(value.node[3 + *discriminator].text);
    std::uint16_t tag = 0;
    if (value.node.size() > first_unary + 3 && *discriminator != 0) {
      std::memcpy(&tag, bytes_at(*discriminator + abi::kTagOffset), sizeof tag);
    }
    const std::size_t con = first_unary + 3 * std::size_t{tag};
    const std::string_view name = value.node[con].text;
    const unsigned fixity = value.node[con + 1].number;
    if (fixity == 0) return write_application(name, value.inner(con + 2, value.fields), level);
    open_box(value.inner(con + 2, value.fields), [&](const Part& pair) {
      pair.kind() == Described::Tuple ? write_infix(name, fixity, pair, level)
                                      : write_application(name, pair, level);
    });
  }

  void write_infix(std::string_view name, unsigned fixity, const Part& pair, Level level) {
    const Level own = fixity / 2;
    const bool is_right = fixity % 2 != 0;
    ++depth_;
    if (level > own) out_.push('(');
    write(pair.component(1), is_right ? own + 1 : own);
    out_.push(' ');
    out_.append(name);
    mark(LayoutMark::Group);
    mark(LayoutMark::Line);
    write(pair.component(3), is_right ? own : own + 1);
    if (level > own) out_.push(')');
    mark(LayoutMark::End);
    --depth_;
  }

  void write_application(std::string_view name, const Part& argument, Level level) {
    if (level == kArgumentLevel) out_.push('(');
    mark(LayoutMark::Indent);
    mark(LayoutMark::Group);
    out_.append(name);
    mark(LayoutMark::Line);
    open_box(argument, [&](const Part& contents) {
      // A record adds its own level of depth.
      const int added =
          contents.kind() == Described::Tuple || contents.kind() == Described::Record ? 0 : 1;
      depth_ += added;
      write(contents, kArgumentLevel);
      depth_ -= added;
    });
    if (level == kArgumentLevel) out_.push(')');
    mark(LayoutMark::End);
    mark(LayoutMark::End);
  }

  Text& out_;
  ValueLimits limits_;
  std::int64_t depth_ = 0;
  Buffer<Open> open_;
  int labels_ = 0;
};

}  // namespace

void write_value(Text& out, Word object, std::string_view description, ValueLimits limits) {
  const Description parsed(description);
  ValueWriter(out, limits).write({parsed, parsed.node(0), &object}, 0);
}

// Writes the exception and its argument on standard error, within one line.
SIMILE_EXPORT void simile_report_exception(Word exception) {
  Text text;
  ValueWriter(text, {.depth = 12, .length = 24, .string_length = 1'000, .parts = 300})
      .write_exception(exception, 0);
  std::ranges::replace(text, static_cast<char>(LayoutMark::Line), ' ');
  const auto is_mark = [](char c) { return c > 0 && c < static_cast<char>(LayoutMark::Line); };
  std::fwrite(text.begin(), 1, std::remove_if(text.begin(), text.end(), is_mark) - text.begin(),
              stderr);
}

}  // namespace simile::runtime
