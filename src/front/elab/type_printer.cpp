#include "front/elab/type_printer.h"

#include <fmt/format.h>

#include <array>
#include <deque>

#include "front/elab/hints/generated.h"
#include "front/elab/scope/scope_frame.h"

namespace simile::elab {
namespace {

constexpr std::size_t kLongestType = 300;  // characters
constexpr std::size_t kLongestEcho = 4000;
constexpr int kComparisonFuel = 2000;  // nodes
constexpr std::array kTopLevelHomes{"Array.array",   "Bool.bool",     "General.exn",  "List.list",
                                    "Option.option", "General.order", "Vector.vector"};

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
  if (is_string(type)) return !is_qualified(string_name(type));
  return types_[type].count == 0 && !is_qualified(type_name(types_.name_of(type)));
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
    text += string_name(type);
  } else if (node.kind == Named) {
    print_applied(type, 0, type_name(types_.name_of(type)), other);
  } else if (node.classes != 0) {
    print(default_type(context_.builtins, node.classes), kNone<Ty>, level);
  } else {
    const bool is_blank = node.kind == Error || (node.kind == Unknown && style_ == Style::Code);
    text += is_blank ? "_" : variable_name(type);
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
    text += first_unhidden({"unit", "General.unit", "{}"}, kNone<TyNameId>, type);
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

// What the program itself binds to the key. Looking into the library could load a file, which must
// not happen in the middle of a message.
std::uint32_t TypePrinter::find_own(Key key) const {
  if (scope_ == nullptr ||
      (!scope_->binds_itself(key) && context_.bases.is_from_library(scope_->basis(), key)))
    return kUnbound;
  return scope_->find(key);
}

// Whether one of the library's spellings, such as `int` or `Int.int`, has come to mean something
// else here. It should mean `name`, or if that is kNone then `type`, which is `string` or `unit`.
bool TypePrinter::is_rebound(std::string_view spelling, TyNameId name, Ty type) {
  const Envs& envs = context_.envs;
  const std::size_t dot = spelling.find('.');
  const Symbol first = context_.symbols.intern(spelling.substr(0, dot));
  TypeFn function;
  if (dot != std::string_view::npos) {
    const auto added = added_structures_.find(first);
    const EnvId structure = added != added_structures_.end()
                                ? added->second
                                : EnvId{find_own(make_key(first, Space::Structure))};
    if (structure == kNone<EnvId>) return false;
    const std::uint32_t member = envs.structures[structure].find(
        make_key(context_.symbols.intern(spelling.substr(dot + 1)), Space::Type));
    if (member == kUnbound) return true;
    function = envs.types[TyStrId{member}].function;
  } else if (const auto added = added_types_.find(first); added != added_types_.end()) {
    function = added->second;
  } else {
    const std::uint32_t id = find_own(make_key(first, Space::Type));
    if (id == kUnbound) return false;
    function = envs.types[TyStrId{id}].function;
  }
  if (function.is_name()) return function.name != name;
  if (types_.is_error(function)) return false;
  if (types_.arity(function) != 0) return true;
  const Ty meant = types_.resolve(function.scheme.body);
  if (name != kNone<TyNameId>) return meant != types_[name].nullary;
  return is_string(type) ? !is_string(meant)
                         : types_.kind(meant) != Record || types_[meant].count != 0;
}

std::string TypePrinter::first_unhidden(std::initializer_list<std::string_view> spellings,
                                        TyNameId name, Ty type) {
  for (const std::string_view spelling : spellings) {
    if (!is_rebound(spelling, name, type)) return std::string(spelling);
  }
  find_names();
  if (const auto found = names_.find(name); found != names_.end()) return found->second.text;
  return fmt::format("?.{}", *spellings.begin());
}

std::string TypePrinter::string_name(Ty type) {
  return first_unhidden({"string", "String.string", "CharVector.vector"}, kNone<TyNameId>, type);
}

// The spelling of a number or a character type, or of one that the program has hidden at the
// library's top level. It does not depend on which of the library's files are loaded.
std::optional<std::string> TypePrinter::library_name(TyNameId name) {
  using Kind = core::TyNameKind;
  const Builtins& builtins = context_.builtins;
  const core::TyName& core = types_.core_name(name);
  const Ty nullary = types_[name].nullary;
  if (nullary == builtins.integer) return first_unhidden({"int", "Int.int"}, name);
  if (nullary == builtins.word) return first_unhidden({"word", "Word.word"}, name);
  if (nullary == builtins.real) return first_unhidden({"real", "Real.real"}, name);
  if (nullary == builtins.character) return first_unhidden({"char", "Char.char"}, name);
  const auto only = [&](const std::string& spelling) { return first_unhidden({spelling}, name); };
  if (core.kind == Kind::IntInf) return only("IntInf.int");
  if (core.kind == Kind::Int) return only(fmt::format("Int{}.int", core.bits));
  if (core.kind == Kind::Word) return only(fmt::format("Word{}.word", core.bits));
  if (core.kind == Kind::Real) return only(fmt::format("Real{}.real", core.bits));
  if (core.kind == Kind::Char && core.bits == 32) return only("WideChar.char");
  // Other structures of the library have an abstract `array` or `vector` of their own.
  const std::uint32_t declared = types_[name].declared.begin;
  if (is_users(declared) || (declared != 0 && !types_[name].is_datatype)) return std::nullopt;
  const std::string_view text = context_.symbols.text(core.name);
  for (const std::string_view home : kTopLevelHomes) {
    if (home.substr(home.find('.') + 1) == text && is_rebound(text, name, kNone<Ty>))
      return first_unhidden({text, home}, name);
  }
  return std::nullopt;
}

std::string TypePrinter::type_name(TyNameId name) {
  if (std::optional<std::string> spelling = library_name(name)) return std::move(*spelling);
  find_names();
  if (const auto found = names_.find(name); found != names_.end()) return found->second.text;
  // As other compilers do, mark a name that now means something else.
  const Symbol declared = types_.core_name(name).name;
  return (style_ == Style::Code || short_names_.contains(declared) ? "?." : "") +
         std::string(context_.symbols.text(declared));
}

std::size_t TypePrinter::longest() const {
  return style_ == Style::Message ? kLongestType : kLongestEcho;
}

bool TypePrinter::can_name(TyNameId name) {
  find_names();
  const core::TyNameKind kind = types_.core_name(name).kind;
  if (const auto spelling = library_name(name)) return !spelling->starts_with("?.");
  return names_.contains(name) ||
         (kind != core::TyNameKind::Datatype && kind != core::TyNameKind::Sealed);
}

// Forgets a type's spelling, or all those that start with it if it ends in a dot.
void TypePrinter::hide(const std::string& spelling) {
  const auto is_hidden = [&](const std::string& text) {
    return spelling.ends_with('.') ? text.starts_with(spelling) : text == spelling;
  };
  std::erase_if(names_, [&](const auto& named) { return is_hidden(named.second.text); });
  std::erase_if(abbreviations_, [&](const auto& named) { return is_hidden(named.second); });
}

void TypePrinter::add_name(const std::string& spelling, const TypeFn& function) {
  find_names();
  hide(spelling);
  const Symbol symbol = context_.symbols.intern(spelling);
  short_names_.insert(symbol);
  added_types_[symbol] = function;
  if (function.keeps_alias) {
    abbreviations_[function.scheme.body] = spelling;
  } else if (function.is_name()) {
    names_[function.name] = {spelling};
  }
}

void TypePrinter::add_structure(const std::string& name, EnvId env) {
  find_names();
  const auto cover = [&](Symbol structure, EnvId with) {
    hide(fmt::format("{}.", context_.symbols.text(structure)));
    added_structures_[structure] = with;
  };
  const std::span<const Entry> entries = context_.envs.structures[env].entries();
  if (!name.empty()) {
    cover(context_.symbols.intern(name), env);
    return add_names({name + ".", env}, entries);
  }
  for (const Entry& entry : entries) {
    const Symbol symbol = symbol_of(entry.key);
    if (space_of(entry.key) == Space::Structure) cover(symbol, EnvId{entry.id});
    if (space_of(entry.key) != Space::Type) continue;
    hide(std::string(context_.symbols.text(symbol)));
    added_types_[symbol] = context_.envs.types[TyStrId{entry.id}].function;
  }
  add_names({}, entries);
}

void TypePrinter::forget_variables() {
  variables_.clear();
  taken_.clear();
}

void TypePrinter::find_names() {
  if (!std::exchange(has_names_, true) && scope_ != nullptr)
    add_names({}, scope_->visible_entries());
}

// A structure that takes a type from another is made after it, so of two that hold a type the older
// one declared it. That does not go for a substructure, and an alias is as good as its original.
bool TypePrinter::is_nearer_declaration(const Spelling& spelling, const Spelling& known) const {
  if (known.holder == kNone<EnvId> || known.is_in_library || spelling.holder >= known.holder)
    return false;
  const auto& structures = context_.envs.structures;
  return structures[spelling.holder].own.data() != structures[known.holder].own.data() &&
         !spelling.text.starts_with(known.text.substr(0, known.text.rfind('.') + 1));
}

// The search is breadth first, so that shorter paths win. A type's own name beats those if it is
// unqualified, or is in the structure that declared it.
void TypePrinter::add_names(Spelling start, std::span<const Entry> visible) {
  std::deque<std::pair<Spelling, std::span<const Entry>>> pending{{std::move(start), visible}};
  std::unordered_set<std::uint32_t> seen;
  for (; !pending.empty(); pending.pop_front()) {
    const auto& [path, entries] = pending.front();
    const bool is_top = path.text.empty();
    for (const Entry& entry : entries) {
      if (entry.id == kUnbound) continue;
      const Symbol symbol = symbol_of(entry.key);
      const std::string_view text = context_.symbols.text(symbol);
      if (space_of(entry.key) == Space::Structure && path.text.size() < kLongestType &&
          seen.insert(entry.id).second) {
        const bool is_in_library =
            is_top ? find_own(entry.key) == kUnbound && !added_structures_.contains(symbol)
                   : path.is_in_library;
        pending.emplace_back(
            Spelling{fmt::format("{}{}.", path.text, text), EnvId{entry.id}, is_in_library},
            context_.envs.structures[EnvId{entry.id}].entries());
      }
      if (space_of(entry.key) != Space::Type) continue;
      if (is_top) short_names_.insert(symbol);
      const TypeFn& function = context_.envs.types[TyStrId{entry.id}].function;
      const bool is_own = function.is_name() && types_.core_name(function.name).name == symbol;
      // A generator's abbreviations mean nothing to the user.
      if (!is_own && is_generated_text(context_.sources, context_.envs.declared_at(entry)))
        continue;
      Spelling spelling{path.text + std::string(text), path.holder, path.is_in_library};
      if (function.keeps_alias) abbreviations_.try_emplace(function.scheme.body, spelling.text);
      if (!function.is_name()) continue;
      Spelling& known = names_[function.name];
      if (known.text.empty() || (is_own && (is_top || is_nearer_declaration(spelling, known))))
        known = std::move(spelling);
    }
  }
}

}  // namespace simile::elab
