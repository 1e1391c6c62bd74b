#include "front/elab/type_printer.h"

#include <fmt/format.h>

#include <deque>

#include "front/elab/hints/generated.h"
#include "front/elab/scope/scope_frame.h"

namespace simile::elab {
namespace {

constexpr std::size_t kLongestType = 300;  // characters
constexpr std::size_t kLongestEcho = 4000;
constexpr int kComparisonFuel = 2000;  // nodes

bool is_qualified(std::string_view name) { return name.find('.') != std::string_view::npos; }

}  // namespace

using enum TyKind;

Ty default_type(const Builtins& builtins, Classes classes) {
  if ((classes & kIntClass) != 0) return builtins.integer;
  if ((classes & kWordClass) != 0) return builtins.word;
  return (classes & kRealClass) != 0 ? builtins.real : builtins.character;
}

void TypePrinter::reserve_variables(Ty type) {
  for (const Ty part : types_.parts({&type, 1}, 0)) {
    if (types_.kind(part) == Rigid && Symbol{types_[part].first} != kNone<Symbol>)
      variable_name(part);
  }
}

std::string TypePrinter::show(Ty type) { return show_against(type, kNone<Ty>).text; }

std::string TypePrinter::show(const TypeFn& function) {
  return show(types_.apply(function, types_.new_parameters(types_.arity(function))));
}

TypePrinter::Marked TypePrinter::show_against(Ty type, Ty other) {
  reserve_variables(type);
  print(type, other, Level::Arrow);
  return std::exchange(out_, {});
}

bool TypePrinter::is_string(Ty type) {
  if (types_.kind(type) != Named || types_.name_of(type) != types_.vector_name) return false;
  const Ty element = types_.resolve(types_.operand(type, 0));
  return element == context_.builtins.character || types_[element].classes == kCharClass;
}

// Whether one unqualified word, such as `int` or `card`, spells the type.
bool TypePrinter::has_short_name(Ty type) {
  for (type = types_.skip_links(type); types_.kind(type) == Alias;
       type = types_.skip_links(types_.operand(type, 0))) {
    const auto name = abbreviations_.find(Ty{types_[type].head});
    if (name != abbreviations_.end() && types_[type].count == 1 && !is_qualified(name->second))
      return true;
  }
  if (types_.kind(type) != Named) return false;
  return is_string(type) ||
         (types_[type].count == 0 && !is_qualified(type_name(types_.name_of(type))));
}

// Returns null if the abbreviation is better opened: it is out of scope, or it is a qualified name
// such as `String.string` for a type that has a short one.
const std::string* TypePrinter::abbreviation_for(Ty alias) {
  find_names();
  const auto name = abbreviations_.find(Ty{types_[alias].head});
  if (name == abbreviations_.end() || (is_qualified(name->second) && has_short_name(alias)))
    return nullptr;
  return &name->second;
}

// Whether the two resolved types differ in their outermost part.
bool TypePrinter::heads_differ(Ty a, Ty b) {
  const TyNode& x = types_[a];
  const TyNode& y = types_[b];
  if (a == b || x.kind == Error || y.kind == Error) return false;
  if (x.kind != Unknown && y.kind == Unknown) return heads_differ(b, a);
  if (x.kind == Unknown) {
    const Classes other = y.kind == Unknown ? y.classes
                          : is_string(b)    ? kStringClass
                          : y.kind == Named ? types_[types_.name_of(b)].classes
                                            : Classes{0};
    return x.classes != 0 && (y.kind != Unknown || other != 0) && (x.classes & other) == 0;
  }
  const auto is_record = [](const TyNode& node) {
    return node.kind == Record || node.kind == Flex;
  };
  if (is_record(x) && is_record(y))
    return x.head != y.head &&
           (types_.is_tuple(a) || types_.is_tuple(b) || x.count == 0 || y.count == 0);
  return x.kind != y.kind || x.head != y.head || is_string(a) != is_string(b);
}

bool TypePrinter::differ(Ty a, Ty b, int& fuel) {
  a = types_.resolve(a);
  b = types_.resolve(b);
  if (a == b || --fuel < 0) return false;
  if (heads_differ(a, b)) return true;
  if (types_.kind(a) != types_.kind(b) || types_.kind(a) == Flex) return false;
  if (types_[a].head != types_[b].head) return types_.kind(a) == Record;
  for (std::size_t i = 0; i < types_[a].count; ++i) {
    if (differ(types_.operand(a, i), types_.operand(b, i), fuel)) return true;
  }
  return false;
}

Ty TypePrinter::counterpart(Ty other, std::size_t index) const {
  return other == kNone<Ty> || index >= types_[other].count ? kNone<Ty>
                                                            : types_.operand(other, index);
}

void TypePrinter::print(Ty type, Ty other, Level level) {
  if (out_.text.size() > longest()) {
    out_.text += "...";
    return;
  }
  int fuel = kComparisonFuel;
  if (other != kNone<Ty>)
    other = differ(type, other, fuel) || types_.kind(types_.resolve(other)) == Flex ||
                    types_.kind(types_.resolve(type)) == Flex
                ? types_.resolve(other)
                : kNone<Ty>;
  for (type = types_.skip_links(type); types_.kind(type) == Alias;
       type = types_.skip_links(types_.operand(type, 0))) {
    if (other != kNone<Ty>) continue;  // It is opened, to show the difference inside it.
    if (const std::string* name = abbreviation_for(type))
      return print_applied(type, 1, *name, kNone<Ty>);
  }
  const bool is_marked = other != kNone<Ty> && heads_differ(type, other);
  const std::size_t begin = out_.text.size();
  print_resolved(type, is_marked ? kNone<Ty> : other, level);
  if (!is_marked) return;
  out_.marks.resize(begin, ' ');
  out_.marks.resize(out_.text.size(), '^');
}

void TypePrinter::print_resolved(Ty type, Ty other, Level level) {
  std::string& text = out_.text;
  const TyNode node = types_[type];
  const bool is_tuple = types_.is_tuple(type);
  const bool needs_parentheses =
      (node.kind == Arrow && level > Level::Arrow) || (is_tuple && level > Level::Tuple);
  if (needs_parentheses) text += '(';
  if (node.kind == Arrow) {
    print(types_.operand(type, 0), counterpart(other, 0), Level::Tuple);
    text += " -> ";
    print(types_.operand(type, 1), counterpart(other, 1), Level::Arrow);
  } else if (is_tuple) {
    for (std::size_t i = 0; i < node.count && !text.ends_with("..."); ++i) {
      if (i > 0) text += " * ";
      print(types_.operand(type, i), counterpart(other, i), Level::Atom);
    }
  } else if (node.kind == Record || node.kind == Flex) {
    print_record(type, other);
  } else if (is_string(type)) {
    text += "string";
  } else if (node.kind == Named) {
    print_applied(type, 0, type_name(types_.name_of(type)), other);
  } else if (node.classes != 0) {
    print(default_type(context_.builtins, node.classes), kNone<Ty>, level);
  } else {
    text += node.kind == Error ? "_" : variable_name(type);
  }
  if (needs_parentheses) text += ')';
}

void TypePrinter::print_applied(Ty type, std::size_t first_argument, const std::string& name,
                                Ty other) {
  const std::size_t count = types_[type].count - first_argument;
  if (count > 1) out_.text += '(';
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) out_.text += style_ == Style::Echo ? "," : ", ";
    print(types_.operand(type, first_argument + i), counterpart(other, i),
          count > 1 ? Level::Arrow : Level::Atom);
  }
  out_.text += count > 1 ? ") " : count == 1 ? " " : "";
  out_.text += name;
}

void TypePrinter::print_record(Ty type, Ty other) {
  std::string& text = out_.text;
  const bool is_flex = types_.kind(type) == Flex;
  if (!is_flex && types_[type].count == 0) {
    text += "unit";
    return;
  }
  if (other != kNone<Ty> && types_.kind(other) != Record && types_.kind(other) != Flex)
    other = kNone<Ty>;
  const Spine spine =
      is_flex ? types_.spine(types_.flex_of(type).spine) : Spine{{}, types_.shape_of(type), true};
  text += '{';
  for (const Symbol label : types_.labels(spine.labels)) {
    if (text.size() > longest()) break;
    if (text.back() != '{') text += ", ";
    const Ty theirs = other == kNone<Ty> ? other : types_.field(other, label);
    const std::size_t begin = text.size();
    text += context_.symbols.text(label);
    if (other != kNone<Ty> && theirs == kNone<Ty> && types_.kind(other) == Record) {
      out_.marks.resize(begin, ' ');
      out_.marks.resize(text.size(), '^');
    }
    text += style_ == Style::Echo ? ":" : " : ";
    const Ty field = types_.field(type, label);
    print(field == kNone<Ty> ? TypeGraph::error() : field, theirs, Level::Arrow);
  }
  if (!spine.is_closed || text.size() > longest()) text += text.back() == '{' ? "..." : ", ...";
  text += '}';
}

const std::string& TypePrinter::variable_name(Ty variable) {
  std::string& name = variables_[variable];
  if (!name.empty()) return name;
  const TyNode& node = types_[variable];
  const bool is_written = node.kind == Rigid && Symbol{node.first} != kNone<Symbol>;
  std::string letters;
  if (is_written) {
    letters = context_.symbols.text(Symbol{node.first});
    letters.erase(0, letters.find_first_not_of('\''));
  }
  for (std::size_t n = 0; letters.empty() || !taken_.insert(letters).second; ++n) {
    letters = static_cast<char>('a' + n % 26) + (n < 26 ? "" : std::to_string(n / 26));
  }
  name = (node.demand != Demand::Nothing ? "''" : "'") + letters;
  return name;
}

std::string TypePrinter::type_name(TyNameId name) {
  const Builtins& builtins = context_.builtins;
  const core::TyName& core = types_.core_name(name);
  const Ty nullary = types_[name].nullary;
  if (nullary == builtins.integer) return "int";
  if (nullary == builtins.word) return "word";
  if (nullary == builtins.real) return "real";
  if (nullary == builtins.character) return "char";
  if (core.kind == core::TyNameKind::IntInf) return "IntInf.int";
  if (core.kind == core::TyNameKind::Int) return fmt::format("Int{}.int", core.bits);
  if (core.kind == core::TyNameKind::Word) return fmt::format("Word{}.word", core.bits);
  if (core.kind == core::TyNameKind::Real) return fmt::format("Real{}.real", core.bits);
  if (core.kind == core::TyNameKind::Char && core.bits == 32) return "WideChar.char";
  find_names();
  if (const auto found = names_.find(name); found != names_.end()) return found->second;
  // As other compilers do, mark a name that now means something else.
  return (short_names_.contains(core.name) ? "?." : "") +
         std::string(context_.symbols.text(core.name));
}

std::size_t TypePrinter::longest() const {
  return style_ == Style::Message ? kLongestType : kLongestEcho;
}

bool TypePrinter::can_name(TyNameId name) {
  find_names();
  const core::TyNameKind kind = types_.core_name(name).kind;
  return names_.contains(name) ||
         (kind != core::TyNameKind::Datatype && kind != core::TyNameKind::Sealed);
}

void TypePrinter::add_name(const std::string& spelling, const TypeFn& function) {
  find_names();
  const auto is_hidden = [&](const auto& named) { return named.second == spelling; };
  std::erase_if(names_, is_hidden);
  std::erase_if(abbreviations_, is_hidden);
  short_names_.insert(context_.symbols.intern(spelling));
  if (function.keeps_alias) {
    abbreviations_[function.scheme.body] = spelling;
  } else if (function.is_name()) {
    names_[function.name] = spelling;
  }
}

void TypePrinter::add_structure(const std::string& name, EnvId env) {
  find_names();
  add_names(name.empty() ? name : name + ".", context_.envs.structures[env].entries());
}

void TypePrinter::forget_variables() {
  variables_.clear();
  taken_.clear();
}

void TypePrinter::find_names() {
  if (!std::exchange(has_names_, true) && scope_ != nullptr)
    add_names("", scope_->visible_entries());
}

// The search is breadth first, so that shorter paths win. A type's own unqualified name beats any
// other.
void TypePrinter::add_names(std::string prefix, std::span<const Entry> visible) {
  std::deque<std::pair<std::string, std::span<const Entry>>> pending{{std::move(prefix), visible}};
  std::unordered_set<std::uint32_t> seen;
  for (; !pending.empty(); pending.pop_front()) {
    const auto& [path, entries] = pending.front();
    for (const Entry& entry : entries) {
      if (entry.id == kUnbound) continue;
      const Symbol symbol = symbol_of(entry.key);
      const std::string_view text = context_.symbols.text(symbol);
      if (space_of(entry.key) == Space::Structure && path.size() < kLongestType &&
          seen.insert(entry.id).second) {
        pending.emplace_back(fmt::format("{}{}.", path, text),
                             context_.envs.structures[EnvId{entry.id}].entries());
      }
      if (space_of(entry.key) != Space::Type) continue;
      if (path.empty()) short_names_.insert(symbol);
      const TypeFn& function = context_.envs.types[TyStrId{entry.id}].function;
      const std::string spelling = path + std::string(text);
      const bool is_own = function.is_name() && types_.core_name(function.name).name == symbol;
      // A generator's abbreviations mean nothing to the user.
      if (!is_own && is_generated_text(context_.sources, context_.envs.declared_at(entry)))
        continue;
      if (function.keeps_alias) abbreviations_.try_emplace(function.scheme.body, spelling);
      if (!function.is_name()) continue;
      std::string& name = names_[function.name];
      if (name.empty() || (is_own && path.empty())) name = spelling;
    }
  }
}

}  // namespace simile::elab
