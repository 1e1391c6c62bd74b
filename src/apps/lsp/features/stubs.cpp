#include "apps/lsp/features/stubs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "front/elab/echo.h"
#include "front/syntax/lexer.h"

namespace simile::lsp {
namespace {

std::uint32_t member_of(const elab::Envs& envs, elab::EnvId env, elab::Key key) {
  return env == kNone<elab::EnvId> ? elab::kUnbound : envs.structures[env].find(key);
}

// How the place `path` is written inside the substructure `from`.
std::string spell_path(const View& view, const Path& path, const Path& from) {
  const auto last = path.end() - 1;
  std::string text;
  for (auto part = std::mismatch(path.begin(), last, from.begin(), from.end()).first; part != last;
       ++part)
    text += view.text(*part) + '.';
  return text + view.text(*last);
}

// Makes up a value of a specified type. `raise` will not do for a polymorphic one, because of the
// value restriction (Definition §4.7).
class Sampler {
 public:
  Sampler(const View& view, Vantage& here, const TypePlaces& places, const Path& path,
          const std::string& unwritten)
      : view_(view),
        types_(view.context.types),
        here_(here),
        places_(places),
        path_(path),
        unwritten_(unwritten) {}

  // The result is atomic. It is empty if none is found.
  std::string sample(elab::Ty type, int depth = 0) {
    constexpr int kDeepest = 8;
    if (depth > kDeepest || --budget_ < 0) return "";
    type = types_.resolve(type);
    if (types_.kind(type) == elab::TyKind::Arrow) return "(fn _ => " + unwritten_ + ')';
    if (types_.kind(type) == elab::TyKind::Record) return sample_record(type, depth + 1);
    return types_.kind(type) == elab::TyKind::Named ? sample_named(type, depth + 1) : "";
  }

 private:
  std::string sample_record(elab::Ty type, int depth) {
    const bool is_tuple = types_.is_tuple(type) || types_[type].count == 0;
    std::vector<std::string> fields;
    for (const Symbol label : types_.labels(types_.shape_of(type))) {
      const std::string field = sample(types_.field(type, label), depth);
      if (field.empty()) return "";
      fields.push_back(is_tuple ? field : view_.text(label) + " = " + field);
    }
    return fmt::format(fmt::runtime(is_tuple ? "({})" : "{{{}}}"), fmt::join(fields, ", "));
  }

  std::string sample_named(elab::Ty type, int depth) {
    const elab::TyNameId name = types_.name_of(type);
    const elab::Envs& envs = view_.context.envs;
    std::vector<elab::Ty> arguments;
    for (std::size_t i = 0; i < types_[type].count; ++i)
      arguments.push_back(types_.operand(type, i));
    if (const auto home = places_.homes().find(name); home != places_.homes().end()) {
      const auto& [path, specified, actual, implied] = home->second;
      if (actual != kNone<elab::TyStrId>)
        return sample(types_.apply(envs.types[actual].function, arguments), depth);
      if (specified.constructors.empty())
        return implied == kNone<elab::Ty> ? "()" : sample(implied, depth);
      return construct(spell_path(view_, path, path_), specified.constructors, arguments, depth);
    }
    const elab::Classes classes = types_[name].classes;
    if (classes == elab::kIntClass) return "0";
    if (classes == elab::kWordClass) return "0w0";
    if (classes == elab::kRealClass) return "0.0";
    if (classes == elab::kCharClass) return "#\" \"";
    if (name == view_.context.builtins.list) return "[]";
    if (name == types_.vector_name)
      return types_.resolve(arguments[0]) == view_.context.builtins.character ? "\"\"" : "";
    if (name == view_.context.builtins.ref) return "";  // Applying `ref` does not make a value.
    const std::string spelling = here_.printer().type_name(name);
    const elab::TyStrId found{here_.find(spelling, elab::Space::Type).id};
    if (found == kNone<elab::TyStrId>) return "";
    return construct(spelling, envs.types[found].constructors, arguments, depth);
  }

  // The constructors are taken to be beside their type. One with no argument is preferred.
  std::string construct(const std::string& type, std::span<const elab::Entry> constructors,
                        elab::Tys arguments, int depth) {
    const std::string qualifiers = type.substr(0, type.rfind('.') + 1);
    for (const bool takes_argument : {false, true}) {
      for (const elab::Entry& entry : constructors) {
        const elab::Scheme scheme = view_.context.envs.values[elab::ValueId{entry.id}].scheme;
        if (is_function(types_, scheme.body) != takes_argument) continue;
        const Symbol symbol = symbol_of(entry.key);
        std::string name =
            qualifiers.empty() ? here_.nonfix(symbol) : qualifiers + view_.text(symbol);
        if (!takes_argument) return name;
        const elab::Ty instance = types_.resolve(types_.apply({.scheme = scheme}, arguments));
        const std::string argument = sample(types_.operand(instance, 0), depth);
        if (!argument.empty()) return fmt::format("({} {})", name, argument);
      }
    }
    return "";
  }

  const View& view_;
  elab::TypeGraph& types_;
  Vantage& here_;
  const TypePlaces& places_;
  const Path& path_;
  const std::string& unwritten_;
  int budget_ = 1000;
};

class StubWriter {
 public:
  StubWriter(const View& view, std::uint32_t position, const TypePlaces& places)
      : view_(view),
        envs_(view.context.envs),
        types_(view.context.types),
        places_(places),
        here_(view, position, Vantage::Style::Code) {}

  std::vector<Stub> members(const Path& path, elab::EnvId signature, elab::EnvId actual) {
    return members(path, signature, actual, here_.printer());
  }

 private:
  std::vector<Stub> members(const Path& path, elab::EnvId signature, elab::EnvId actual,
                            elab::TypePrinter printer) {
    for (const auto& [name, home] : places_.homes())
      printer.add_name(spell_path(view_, home.path, path), {name});
    const elab::Key fail = make_key(view_.context.symbols.intern("Fail"), elab::Space::Value);
    hides_fail_ |= member_of(envs_, signature, fail) != elab::kUnbound;
    std::vector<Stub> stubs;
    bool follows_datatype = false;
    for (const elab::Entry& entry : std::span(envs_.structures[signature].entries())) {
      const bool is_missing =
          member_of(envs_, actual, entry.key) == elab::kUnbound && --budget_ > 0;
      printer.forget_variables();
      Stub stub = is_missing ? write(path, entry, printer) : Stub();
      // Only datatypes that were specified together have no constructors between them.
      const bool is_datatype =
          stub.text.starts_with("datatype ") && stub.text.find("= datatype ") == std::string::npos;
      if (std::exchange(follows_datatype, is_datatype) && is_datatype) {
        stubs.back().text += "\nand" + stub.text.substr(stub.text.find(' '));
        stubs.back().binds.merge(stub.binds);
        stubs.back().needs.merge(stub.needs);
      } else if (!stub.text.empty()) {
        stubs.push_back(std::move(stub));
      }
    }
    return stubs;
  }

  Stub write(const Path& path, elab::Entry entry, elab::TypePrinter& printer) {
    const Category category = category_of(view_.context, entry);
    Path place = path;
    place.push_back(symbol_of(entry.key));
    Stub stub{.binds = {entry.key}};
    if (category.is_function) {
      stub.text =
          fmt::format("fun {} _ = {}", here_.nonfix(place.back()), here_.unwritten(hides_fail_));
    } else if (category.kind == model::Kind::Variable) {
      stub.text = value_stub(path, entry);
      // Even a value that only raises cannot have a type that is declared after it.
      add_needs(printer.show(envs_.values[elab::ValueId{entry.id}].scheme.body), stub);
    } else if (category.kind == model::Kind::Structure) {
      std::string body;
      for (Stub& member : members(place, elab::EnvId{entry.id}, kNone<elab::EnvId>, printer)) {
        body += '\n' + member.text;
        stub.needs.merge(member.needs);
      }
      stub.text = fmt::format("structure {} = struct{}\nend", view_.text(place.back()),
                              indented(body, "  "));
    } else if (category.kind == model::Kind::Type || category.kind == model::Kind::Exception) {
      const bool is_type = category.kind == model::Kind::Type;
      stub.text = is_type ? type_stub(path, place, entry, printer)
                          : elab::specification(view_.context, printer, entry, {});
      if (is_type) {
        for (const elab::Entry& each : envs_.types[elab::TyStrId{entry.id}].constructors)
          stub.binds.insert(each.key);
      }
      add_needs(stub.text, stub);
      if (stub.text.find("?.") != std::string::npos) return {};
    }
    return stub;
  }

  std::string value_stub(const Path& path, elab::Entry entry) {
    const elab::Scheme scheme = envs_.values[elab::ValueId{entry.id}].scheme;
    const std::string unwritten = here_.unwritten(hides_fail_);
    const std::string value =
        scheme.parameters.empty()
            ? unwritten
            : Sampler(view_, here_, places_, path, unwritten).sample(scheme.body);
    return value.empty() ? ""
                         : fmt::format("val {} = {}", here_.nonfix(symbol_of(entry.key)), value);
  }

  std::string type_stub(const Path& path, const Path& place, elab::Entry entry,
                        elab::TypePrinter& printer) {
    const elab::TyStr type = envs_.types[elab::TyStrId{entry.id}];
    const std::string name = view_.text(place.back());
    const auto found = places_.homes().find(type.function.name);
    const TypePlaces::Place* home = found == places_.homes().end() ? nullptr : &found->second;
    const bool is_home = home != nullptr && home->path == place;
    if (!type.constructors.empty()) {
      if (is_home || !type.function.is_name())
        return elab::specification(view_.context, printer, entry, {});
      return fmt::format(
          "datatype {} = datatype {}", name,
          home ? spell_path(view_, home->path, path) : printer.type_name(type.function.name));
    }
    const elab::Tys parameters = types_.new_parameters(types_.arity(type.function));
    std::vector<std::string> variables;
    for (const elab::Ty parameter : parameters) variables.push_back(printer.show(parameter));
    const char* form = variables.empty() ? "{}" : variables.size() == 1 ? "{} " : "({}) ";
    elab::Ty meant =
        is_home ? view_.context.builtins.unit : types_.apply(type.function, parameters);
    // What the structure has decided may come after this, so its definition is repeated.
    elab::Ty decided = is_home ? home->implied : kNone<elab::Ty>;
    if (home != nullptr && home->actual != kNone<elab::TyStrId> && !type.function.keeps_alias)
      decided = types_.apply(envs_.types[home->actual].function, parameters);
    if (decided != kNone<elab::Ty> && printer.show(decided).find("?.") == std::string::npos)
      meant = decided;
    const std::string text =
        fmt::format("type {}{} = {}", fmt::format(fmt::runtime(form), fmt::join(variables, ", ")),
                    name, printer.show(meant));
    if (home == nullptr) printer.add_name(name, type.function);
    return text;
  }

  void add_needs(const std::string& text, Stub& stub) const {
    Diagnostics ignored;
    Symbols& symbols = view_.context.symbols;
    for (const syntax::Token& token :
         syntax::lex({"", text, 1}, view_.tree.language, symbols, ignored).tokens) {
      if (token.kind == syntax::TokenKind::Identifier) {
        stub.needs.insert(make_key(token.symbol, elab::Space::Type));
      } else if (token.kind == syntax::TokenKind::LongIdentifier) {
        const std::string_view rest = std::string_view(text).substr(token.span.begin - 1);
        stub.needs.insert(
            make_key(symbols.intern(rest.substr(0, rest.find('.'))), elab::Space::Structure));
      }
    }
  }

  const View& view_;
  elab::Envs& envs_;
  elab::TypeGraph& types_;
  const TypePlaces& places_;
  Vantage here_;
  bool hides_fail_ = false;
  int budget_ = 2000;  // A signature can be exponentially larger than its text.
};

}  // namespace

TypePlaces::TypePlaces(elab::Context& context, const elab::Pairing& pairing,
                       elab::TypePrinter& outer)
    : context_(context) {
  Path path;
  visit(pairing.first, pairing.second, path, outer);
}

void TypePlaces::visit(elab::EnvId signature, elab::EnvId actual, Path& path,
                       elab::TypePrinter& outer) {
  if (!seen_.emplace(signature, actual).second) return;
  const auto rank = [](const Place& place) {
    const bool is_present = place.actual != kNone<elab::TyStrId>;
    return std::pair(is_present, !place.specified.constructors.empty());
  };
  const elab::Envs& envs = context_.envs;
  for (const elab::Entry& entry : std::span(envs.structures[signature].entries())) {
    const std::uint32_t member = member_of(envs, actual, entry.key);
    path.push_back(symbol_of(entry.key));
    if (space_of(entry.key) == elab::Space::Structure) {
      visit(elab::EnvId{entry.id}, elab::EnvId{member}, path, outer);
    } else if (space_of(entry.key) == elab::Space::Value && member != elab::kUnbound) {
      constexpr int kMostParts = 200;
      int fuel = kMostParts;
      infer(envs.values[elab::ValueId{entry.id}].scheme.body,
            envs.values[elab::ValueId{member}].scheme.body, fuel);
    } else if (space_of(entry.key) == elab::Space::Type) {
      const Place place{path, envs.types[elab::TyStrId{entry.id}], elab::TyStrId{member}};
      const elab::TyNameId name = place.specified.function.name;
      if (name != kNone<elab::TyNameId> && context_.types[name].is_specified &&
          !outer.can_name(name)) {
        Place& home = homes_.try_emplace(name, place).first->second;
        if (rank(place) > rank(home)) home = place;
      }
    }
    path.pop_back();
  }
}

// Compares a value's type with its specification, to learn the types that have no parameters.
void TypePlaces::infer(elab::Ty specified, elab::Ty actual, int& fuel) {
  using enum elab::TyKind;
  elab::TypeGraph& types = context_.types;
  if (--fuel < 0) return;
  specified = types.resolve(specified);
  const elab::TyNode wanted = types[specified];
  const auto home = wanted.kind == Named ? homes_.find(types.name_of(specified)) : homes_.end();
  if (home != homes_.end()) {
    Place& place = home->second;
    if (wanted.count != 0 || place.actual != kNone<elab::TyStrId> ||
        place.implied != kNone<elab::Ty>)
      return;
    const bool is_known = std::ranges::all_of(types.parts({&actual, 1}, 0), [&](elab::Ty part) {
      const elab::TyKind kind = types.kind(part);
      return kind != Unknown && kind != Flex && kind != Rigid && kind != Error;
    });
    if (is_known && types.resolve(actual) != elab::TypeGraph::error()) place.implied = actual;
    return;
  }
  actual = types.resolve(actual);
  if (wanted.kind < Named || types.kind(actual) != wanted.kind || types[actual].head != wanted.head)
    return;
  for (std::size_t i = 0; i < wanted.count; ++i)
    infer(types.operand(specified, i), types.operand(actual, i), fuel);
}

std::vector<Stub> write_stubs(const View& view, std::uint32_t position, const TypePlaces& places,
                              const Path& path, elab::EnvId signature, elab::EnvId actual) {
  return StubWriter(view, position, places).members(path, signature, actual);
}

}  // namespace simile::lsp
