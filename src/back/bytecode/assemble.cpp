// Two passes, so that any name may be used above its declaration: the first reads declarations,
// function headers and labels, and the second reads data and instructions.
#include <algorithm>
#include <unordered_map>

#include "back/bytecode/line.h"
#include "back/bytecode/text.h"
#include "back/bytecode/verify.h"
#include "support/diagnostic.h"

namespace simile::bytecode {
namespace {

using std::string_view;

// The names of one kind, numbered in the order of their definitions.
class Scope {
 public:
  explicit Scope(const char* kind) : kind_(kind) {}

  void define(string_view name) {
    if (!numbers_.try_emplace(name, places.size()).second) {
      throw TextError(name, quote(name) + " is defined twice");
    }
    places.push_back(name);
  }
  bool has(string_view name) const { return numbers_.contains(name); }
  std::size_t operator[](string_view name) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end())
      throw TextError(name, "there is no " + (kind_ + (' ' + quote(name))));
    return found->second;
  }

  std::vector<string_view> places;

 private:
  const char* kind_;
  std::unordered_map<string_view, std::size_t> numbers_;
};

struct FunctionText {
  Scope registers{"assignment above to"};
  Scope labels{"label"};
  std::vector<string_view> lines;  // By instruction.
};

// An operand before its context is known.
struct Written {
  string_view token;
  Type type = Type::Void;
};

// `%7` and `.7` have no stored name.
bool is_anonymous(string_view token, char sigil) {
  return token.size() > 1 && token[0] == sigil &&
         token.find_first_not_of("0123456789", 1) == string_view::npos;
}

template <class Take>
void take_list(Line& line, Take take) {
  do {
    take();
  } while (line.accept(","));
}

template <class Take>
void take_bracketed(Line& line, Take take) {
  line.expect("(");
  if (line.peek() != ")") take_list(line, take);
  line.expect(")");
}

Written take_written(Line& line) {
  if (line.at_end() || line.peek().find_first_of("(),:=") == 0) line.fail_expecting("an operand");
  return {line.take(), line.accept(":") ? line.take_type() : Type::Void};
}

// Only the string after it tells a place's `at` from a label of that name.
bool starts_place(Line line) { return line.accept("at") && line.peek().starts_with('"'); }

class Assembler {
 public:
  explicit Assembler(string_view text) : whole_(text), rest_(text) {
    for (std::size_t i = 1; i < forms().size(); ++i) ops_[forms()[i].name] = static_cast<Op>(i);
  }

  Module run() {
    while (!rest_.empty()) declare(Line(take_line()));
    for (std::size_t i = 0; i < data_lines_.size(); ++i) read_data(module_.data[i], data_lines_[i]);
    if (overflow_) module_.overflow = constant(*overflow_, Type::Ptr);
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      function_ = &module_.functions[i];
      text_ = &texts_[i];
      for (const string_view line : text_->lines) read_instruction(Line(line));
    }
    if (const std::optional<Fault> fault = find_fault(module_)) {
      throw TextError(place_of(*fault), fault->message);
    }
    return std::move(module_);
  }

 private:
  string_view take_line() {
    const string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return line;
  }

  static std::string define(Scope& scope, Line& line) {
    scope.define(line.take_name());
    return std::string(scope.places.back());
  }

  void declare(Line line) {
    if (line.peek() == "record" || line.peek() == "sequence") {
      declare_layout(line);
    } else if (line.accept("import")) {
      declare_import(line);
    } else if (line.accept("global")) {
      Global& global = module_.globals.emplace_back(Global{define(globals_, line), Type::Void});
      line.expect(":");
      global.type = line.take_type();
    } else if (line.accept("data")) {
      module_.data.push_back({define(data_, line)});
      return data_lines_.push_back(line);
    } else if (line.accept("overflow")) {
      if (overflow_) throw TextError(line.peek(), "`overflow` is given twice");
      overflow_ = take_written(line);
    } else if (line.accept("function")) {
      return declare_function(line);
    } else if (!line.at_end()) {
      line.fail_expecting(
          "`function`, `record`, `sequence`, `import`, `global`, `data` or `overflow`");
    }
    line.expect_end();
  }

  void declare_layout(Line& line) {
    Layout& layout = module_.layouts.emplace_back();
    layout.is_sequence = line.take() == "sequence";
    layout.name = define(layouts_, line);
    take_bracketed(line, [&] { layout.fields.push_back(line.take_type()); });
    if (line.accept("tag")) {
      layout.tag = static_cast<std::uint16_t>(number_value(take_written(line).token, Type::W16));
    }
  }

  void declare_import(Line& line) {
    Import& import = module_.imports.emplace_back();
    import.symbol = import.name = define(imports_, line);
    take_bracketed(line, [&] {
      const bool is_payload = line.accept("payload");
      import.params.push_back({is_payload ? Type::Ptr : line.take_type(), is_payload});
    });
    if (line.accept("->")) import.result = line.take_type();
    if (line.accept("=")) import.symbol = take_string(line);
  }

  static std::string take_string(Line& line) {
    if (!line.peek().starts_with('"')) line.fail_expecting("a string");
    return string_value(line.take());
  }

  void declare_function(Line& line) {
    function_ = &module_.functions.emplace_back();
    text_ = &texts_.emplace_back();
    function_->name = define(functions_, line);
    take_bracketed(line, [&] {
      const Written param = take_written(line);
      define_register(param.token, param.type);
      ++function_->param_count;
    });
    if (line.accept("->")) take_list(line, [&] { function_->results.push_back(line.take_type()); });
    line.expect_end();
    gather_body();
  }

  void gather_body() {
    while (!rest_.empty()) {
      const string_view text = take_line();
      Line line(text);
      const string_view first = line.take();
      if (first.empty()) continue;
      if (first == "end" && line.at_end()) return;
      if (!first.starts_with('%') && line.accept(":")) {
        define_label(first);
        line.expect_end();
      } else if (first == "function") {
        break;
      }
      text_->lines.push_back(text.substr(first.data() - text.data()));
    }
    throw TextError(functions_.places.back(), "this function has no `end`");
  }

  void define_label(string_view token) {
    const bool is_named = is_name(token);
    if (!is_named && !is_anonymous(token, '.')) {
      throw TextError(token, "a label is a name, or a dot and digits");
    }
    text_->labels.define(token);
    function_->labels.emplace_back(is_named ? token : "");
  }

  void define_register(string_view token, Type type) {
    const bool is_named = token.starts_with('%') && is_name(token.substr(1));
    if (!is_named && !is_anonymous(token, '%')) {
      throw TextError(token, "a register is `%` and then a name or digits");
    }
    if (type == Type::Void) {
      throw TextError(token,
                      "this register needs a type, as in " + quote(std::string(token) + ": ptr"));
    }
    text_->registers.define(token);
    function_->registers.push_back({type, std::string(is_named ? token.substr(1) : "")});
  }

  void read_data(Data& data, Line line) {
    line.expect("=");
    data.layout = static_cast<std::uint32_t>(layouts_[line.take_name()]);
    const Layout& layout = module_.layouts[data.layout];
    take_bracketed(line, [&] {
      if (layout.is_sequence) {
        data.bytes += take_string(line);
      } else {
        data.fields.push_back(
            constant(take_written(line), type_at(layout.fields, data.fields.size())));
      }
    });
    line.expect_end();
  }

  // An operand too many gets no type here, since the verifier will report the wrong count.
  static Type type_at(const std::vector<Type>& types, std::size_t i) {
    return i < types.size() ? types[i] : Type::Void;
  }

  Operand constant(Written written, Type context) {
    const string_view token = written.token;
    if (token[0] == '"') return module_.add_string(string_value(token));
    if (token[0] == '@') return {Kind::Data, Type::Ptr, data_[token.substr(1)]};
    if (token[0] == '&') return {Kind::Code, Type::Ptr, functions_[token.substr(1)]};
    if (token[0] == '%') throw TextError(token, "expected a constant");
    if (is_name(token)) {
      throw TextError(token, "expected a value, such as `%register`, `@data` or `&function`");
    }
    Type type = written.type == Type::Void ? context : written.type;
    if (type == Type::Void) type = default_type(token);
    return {Kind::Number, type, number_value(token, type)};
  }

  Operand value(Written written, Type context) {
    Operand operand{Kind::Register};
    if (written.token[0] == '%') {
      operand.value = text_->registers[written.token];
      operand.type = function_->registers[operand.value].type;
    } else {
      operand = constant(written, context);
    }
    if (written.type != Type::Void && written.type != operand.type) {
      throw TextError(written.token, "this has type " + std::string(type_name(operand.type)));
    }
    return operand;
  }

  std::size_t name(char letter, string_view token) const {
    switch (letter) {
      case 'L': return text_->labels[token];
      case 'F': return functions_[token];
      case 'I': return imports_[token];
      case 'G': return globals_[token];
      case 'N': {
        const std::uint64_t field = number_value(token, Type::W32);
        if (field < module_.layouts[function_->pool.back().value].fields.size()) return field;
        throw TextError(token, "there is no such field");
      }
      default: return layouts_[token];
    }
  }

  // Such as `add.w64`.
  Instr take_mnemonic(Line& line) const {
    const string_view word = line.peek();
    const auto op = ops_.find(word.substr(0, word.find('.')));
    if (op == ops_.end()) line.fail_expecting("an instruction");
    Instr instr{.op = op->second, .first = static_cast<std::uint32_t>(function_->pool.size())};
    const Suffix suffix = form_of(instr.op).suffix;
    string_view rest = line.take().substr(op->first.size());
    const auto take_type = [&] {
      const string_view part = rest.substr(0, rest.find('.', 1));
      rest.remove_prefix(part.size());
      const Type type = part.empty() ? Type::Void : find_type(part.substr(1));
      if (type != Type::Void) return type;
      const char* example = suffix == Suffix::Two ? ".w32.w64" : ".w64";
      throw TextError(word, "expected a suffix, as in " + quote(std::string(op->first) + example));
    };
    if (suffix != Suffix::None) instr.type = take_type();
    if (suffix == Suffix::Two) instr.to = take_type();
    if (!rest.empty()) throw TextError(rest, "this suffix is one too many");
    return instr;
  }

  std::uint32_t take_place(Line& line, Op op) {
    const auto take_number = [&] {
      line.expect(":");
      return static_cast<std::uint32_t>(number_value(line.take(), Type::W32));
    };
    const auto take_name = [&] { return module_.source_names.add(take_string(line)); };
    Place place;
    while (starts_place(line)) {
      const string_view at = line.take();
      if (!can_have_place(op)) throw TextError(at, quote(form_of(op).name) + " has no place");
      if (place.size() == kMaxPositions) throw TextError(at, "a place has at most 64 positions");
      place.push_back(
          {take_name(), take_number(), take_number(), line.accept("in") ? take_name() : 0});
    }
    return module_.places.add(std::move(place));
  }

  void read_instruction(Line line) {
    if (Line ahead = line; !ahead.take().starts_with('%') && ahead.peek() == ":") {
      function_->code.push_back({.op = Op::Label,
                                 .first = static_cast<std::uint32_t>(function_->pool.size()),
                                 .operand_count = 1});
      return function_->pool.push_back({.value = text_->labels[line.peek()]});
    }
    results_.clear();
    operands_.clear();
    if (line.peek().starts_with('%')) {
      take_list(line, [&] { results_.push_back(take_written(line)); });
      line.expect("=");
    }
    Instr instr = take_mnemonic(line);
    if (!line.at_end() && !starts_place(line))
      take_list(line, [&] { operands_.push_back(take_written(line)); });
    if (starts_place(line)) instr.place = take_place(line, instr.op);
    line.expect_end();
    if (operands_.size() < form_of(instr.op).fixed.size()) line.fail_expecting("another operand");
    instr.operand_count = static_cast<std::uint32_t>(operands_.size());
    instr.result_count = static_cast<std::uint32_t>(results_.size());
    add_operands(instr);
    add_results();
    function_->code.push_back(instr);
  }

  // The names come first, since they decide the types of the numbers.
  void add_operands(const Instr& instr) {
    const Form& form = form_of(instr.op);
    for (std::size_t i = 0; i < operands_.size(); ++i) {
      const char letter = form.letter(i);
      if (letter == '\0') throw TextError(operands_[i].token, "this operand is one too many");
      function_->pool.push_back({.value = letter == 'v' ? 0 : name(letter, operands_[i].token)});
    }
    signature_.describe(module_, *function_, instr);
    std::size_t values = 0;
    for (std::size_t i = 0; i < operands_.size(); ++i) {
      if (form.letter(i) != 'v') continue;
      function_->pool[instr.first + i] = value(operands_[i], type_at(signature_.values, values++));
    }
  }

  void add_results() {
    for (std::size_t i = 0; i < results_.size(); ++i) {
      const Written result = results_[i];
      if (i >= signature_.results.size())
        throw TextError(result.token, "there is no result for this");
      if (!text_->registers.has(result.token)) {
        define_register(result.token,
                        result.type == Type::Void ? signature_.results[i] : result.type);
      }
      function_->pool.push_back(value(result, Type::Void));
    }
  }

  string_view place_of(const Fault& fault) const {
    if (fault.instr) {
      const string_view line = texts_[fault.item].lines[*fault.instr];
      return line.substr(0, line.find_last_not_of(" \t\r") + 1);
    }
    switch (fault.section) {
      case Section::Module: break;
      case Section::Layouts: return layouts_.places[fault.item];
      case Section::Imports: return imports_.places[fault.item];
      case Section::Globals: return globals_.places[fault.item];
      case Section::Data: return data_.places[fault.item];
      case Section::Functions: return functions_.places[fault.item];
    }
    return overflow_ && functions_.has(kEntryName) ? overflow_->token : whole_.substr(0, 0);
  }

  string_view whole_;
  string_view rest_;
  std::unordered_map<string_view, Op> ops_;
  Module module_;

  Scope layouts_{"layout"};
  Scope imports_{"import"};
  Scope globals_{"global"};
  Scope data_{"data"};
  Scope functions_{"function"};
  std::vector<Line> data_lines_;
  std::optional<Written> overflow_;
  std::vector<FunctionText> texts_;

  Function* function_ = nullptr;
  FunctionText* text_ = nullptr;
  std::vector<Written> results_;
  std::vector<Written> operands_;
  Signature signature_;
};

}  // namespace

Module assemble(string_view text) { return Assembler(text).run(); }

}  // namespace simile::bytecode
