#include "front/elab/signatures/signature_match.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "front/elab/hints/mismatch.h"
#include "front/elab/hints/suggest.h"

namespace simile::elab {
namespace {

class Matcher {
 public:
  Matcher(Context& context, const ScopeFrame& scope, MatchSite site, Realisation& realisation)
      : context_(context),
        types_(context.types),
        envs_(context.envs),
        scope_(scope),
        site_(site),
        realisation_(realisation) {}

  EnvId match(EnvId structure, const Signature& signature) {
    pair_up(signature.env, structure);
    for (const TyNameId name : signature.flexible) types_[name].is_wanted = true;
    if (!signature.flexible.empty()) find_types(signature.env, structure);
    for (const TyNameId name : signature.flexible) {
      if (std::exchange(types_[name].is_wanted, false)) realisation_.bind(name, unknown_function());
    }
    return cut(signature.env, structure);
  }

 private:
  TypeFn unknown_function() const { return envs_.types[context_.builtins.unknown_type].function; }

  std::string name_of(Key key) const {
    std::string name;
    for (const Symbol qualifier : path_) name.append(context_.symbols.text(qualifier)) += '.';
    return quote(name.append(context_.symbols.text(symbol_of(key))));
  }

  // A member's own declaration is the best place to mark, if it is part of this structure.
  Span place_of(Span declared) const {
    const bool is_inside =
        declared.begin >= site_.structure.begin && declared.end <= site_.structure.end;
    return is_inside ? declared : site_.signature;
  }

  void report(Key key, Span declared, std::string is, Span specified, std::string must) {
    context_.diagnostics.report(
        {.code = Code::SignatureMismatch,
         .message = fmt::format("the {} {} does not match the signature", noun_for(space_of(key)),
                                name_of(key)),
         .primary = {place_of(declared), name_of(key) + ' ' + std::move(is)},
         .related = {{specified, "the signature " + std::move(must)}}});
  }

  // Loads the library's structures first, since that cannot be done while names are being realised.
  void pair_up(EnvId signature, EnvId structure) {
    if (!pairs_.try_emplace({signature, structure}).second) return;
    context_.bases.force(structure);
    for (const Entry& entry : std::span(envs_.structures[signature].entries())) {
      if (space_of(entry.key) != Space::Structure) continue;
      const std::uint32_t member = envs_.structures[structure].find(entry.key);
      if (member != kUnbound) pair_up(EnvId{entry.id}, EnvId{member});
    }
  }

  // Realises each flexible name as the type that the structure has at the name's first place.
  void find_types(EnvId signature, EnvId structure) {
    if (std::exchange(pairs_[{signature, structure}].is_searched, true)) return;
    for (const Entry& entry : envs_.structures[signature].entries()) {
      const Space space = space_of(entry.key);
      if (space != Space::Type && space != Space::Structure) continue;
      const std::uint32_t id = envs_.structures[structure].find(entry.key);
      if (id == kUnbound) continue;
      if (space == Space::Type) {
        find_type(entry.key, envs_.types[TyStrId{entry.id}], envs_.types[TyStrId{id}]);
        continue;
      }
      path_.push_back(symbol_of(entry.key));
      find_types(EnvId{entry.id}, EnvId{id});
      path_.pop_back();
    }
  }

  void find_type(Key key, const TyStr& specified, const TyStr& actual) {
    const TyNameId name = specified.function.name;
    if (name == kNone<TyNameId> || !types_[name].is_wanted) return;
    if (types_.is_error(actual.function) || !have_same_arity(key, specified, actual)) {
      types_[name].is_wanted = false;
      return realisation_.bind(name, unknown_function());
    }
    // This is reported later, unless the constructors give a better message.
    if (types_[name].equality != Equality::Never && !types_.admits_equality(actual.function)) {
      lacking_equality_.push_back(name);
    }
    types_[name].is_wanted = false;
    realisation_.bind(name, actual.function);
  }

  bool have_same_arity(Key key, const TyStr& specified, const TyStr& actual) {
    const std::size_t wanted = types_.arity(specified.function);
    const std::size_t found = types_.arity(actual.function);
    if (wanted == found) return true;
    report(key, actual.declared, fmt::format("has {} parameter{}", found, found == 1 ? "" : "s"),
           specified.declared, fmt::format("gives it {}", wanted));
    return false;
  }

  // Checks each member against its specification, and returns the structure cut down to the
  // signature.
  EnvId cut(EnvId signature, EnvId structure) {
    EnvId& result = pairs_[{signature, structure}].cut;
    if (result != kNone<EnvId>) return result;
    const Env wanted = envs_.structures[signature];
    const Env actual = envs_.structures[structure];
    if (site_.kind != MatchSite::Kind::Opaque && wanted.origin != kNone<EnvId> &&
        wanted.origin == actual.origin && have_same_types(signature, structure)) {
      realisation_.remember(signature, structure);
      return result = structure;
    }
    std::vector<Entry> entries(wanted.entries().begin(), wanted.entries().end());
    for (Entry& entry : entries) {
      if (entry.key == context_.builtins.gap) continue;
      const std::uint32_t id = actual.find(entry.key);
      context_.usage.use({entry.key, id});
      if (id == kUnbound) {
        report_missing(entry, wanted, actual);
      } else if (space_of(entry.key) == Space::Value) {
        entry.id = index_of(match_value(entry.key, ValueId{entry.id}, ValueId{id}));
      } else if (space_of(entry.key) == Space::Type) {
        match_type(entry.key, envs_.types[TyStrId{entry.id}], envs_.types[TyStrId{id}]);
      } else {
        path_.push_back(symbol_of(entry.key));
        entry.id = index_of(cut(EnvId{entry.id}, EnvId{id}));
        path_.pop_back();
      }
    }
    for (Entry& entry : entries) {
      if (space_of(entry.key) != Space::Type) continue;
      const std::uint32_t id = actual.find(entry.key);
      if (id != kUnbound)
        entry.id = index_of(with_actual_constructors(TyStrId{entry.id}, TyStrId{id}));
    }
    return result = envs_.add_like(signature, entries);
  }

  // Both are instances of one signature, so their entries are in step. It reports nothing.
  bool have_same_types(EnvId signature, EnvId structure) {
    std::optional<bool>& known = pairs_[{signature, structure}].have_same_types;
    if (known) return *known;
    const std::span<const Entry> wanted = envs_.structures[signature].entries();
    const std::span<const Entry> actual = envs_.structures[structure].entries();
    known = std::ranges::equal(wanted, actual, [&](const Entry& a, const Entry& b) {
      const Space space = space_of(a.key);
      if (space == Space::Structure) return have_same_types(EnvId{a.id}, EnvId{b.id});
      return space != Space::Type ||
             is_same_type(envs_.types[TyStrId{a.id}].function, envs_.types[TyStrId{b.id}].function);
    });
    return *known;
  }

  bool is_same_type(const TypeFn& specified, const TypeFn& actual) {
    if (std::ranges::count(lacking_equality_, specified.name) != 0) return false;
    const TypeFn wanted = realisation_.apply(specified);
    if (wanted.is_name() || actual.is_name()) return wanted.name == actual.name;
    if (types_.arity(wanted) != types_.arity(actual)) return false;
    const Tys parameters = types_.new_parameters(types_.arity(wanted));
    return types_.unify(types_.apply(wanted, parameters), types_.apply(actual, parameters), {});
  }

  // A replication of the type must bring the structure's constructors, at the signature's types.
  TyStrId with_actual_constructors(TyStrId specified, TyStrId actual) {
    TyStr type = envs_.types[specified];
    if (type.constructors.empty()) return specified;
    const std::span<const Entry> originals = envs_.types[actual].constructors;
    const std::span<Entry> constructors = envs_.arena.copy(type.constructors);
    for (std::size_t i = 0; i < constructors.size(); ++i) {
      const Entry* original = find_constructor(originals, constructors[i].key, i);
      if (original == nullptr) continue;
      Value value = envs_.values[ValueId{original->id}];
      value.scheme = envs_.values[ValueId{constructors[i].id}].scheme;
      constructors[i].id = index_of(envs_.values.add(value));
    }
    type.constructors = constructors;
    return envs_.types.add(type);
  }

  // Both lists are nearly always in the same order.
  static const Entry* find_constructor(std::span<const Entry> all, Key key, std::size_t likely) {
    if (likely < all.size() && all[likely].key == key) return &all[likely];
    const auto found = std::ranges::find(all, key, &Entry::key);
    return found == all.end() ? nullptr : &*found;
  }

  void report_missing(const Entry& entry, const Env& wanted, const Env& actual) {
    if (actual.find(context_.builtins.gap) != kUnbound ||
        context_.is_in_doubt(symbol_of(entry.key))) {
      return;
    }
    const Space space = space_of(entry.key);
    std::string_view noun = noun_for(space);
    Span specified;
    if (space == Space::Type) {
      specified = envs_.types[TyStrId{entry.id}].declared;
      has_bad_datatype_ = true;
    } else if (space == Space::Value) {
      const Value& value = envs_.values[ValueId{entry.id}];
      if (value.status == Status::Constructor && has_bad_datatype_) return;
      if (value.status == Status::Exception) noun = "exception";
      specified = value.declared;
    } else {
      const std::uint32_t begin = envs_.structures[EnvId{entry.id}].declared_at;
      const std::string_view name = context_.symbols.text(symbol_of(entry.key));
      specified = {begin, begin + static_cast<std::uint32_t>(name.size())};
    }
    context_.diagnostics.report(
        {.code = Code::MissingMember,
         .message = fmt::format(
             "the {} lacks the {} {}",
             site_.kind == MatchSite::Kind::Argument ? "functor's argument" : "structure", noun,
             name_of(entry.key)),
         .primary = {site_.signature, "this requires it"},
         .related = {{specified, "it is specified here"}},
         .hint = missing_member_hint(entry.key, wanted, actual)});
  }

  std::string missing_member_hint(Key key, const Env& wanted, const Env& actual) {
    if (context_.diagnostics.error_count() >= Diagnostics::kMaxKept) return "";
    std::vector<Entry> spare;  // What the signature does not ask for under its own name.
    std::ranges::copy_if(actual.entries(), std::back_inserter(spare),
                         [&](const Entry& entry) { return wanted.find(entry.key) == kUnbound; });
    const std::string_view near = closest_name(context_, key, spare);
    if (!near.empty()) return "it has " + quote(near) + "; is that a misspelling?";
    if (site_.kind != MatchSite::Kind::Argument || !path_.empty()) return "";
    if (space_of(key) == Space::Structure) {
      return fmt::format(
          "this functor takes named parts: write `structure {} = ...` in the parentheses",
          context_.symbols.text(symbol_of(key)));
    }
    const bool is_wrapped =
        actual.entries().size() == 1 && space_of(actual.entries()[0].key) == Space::Structure;
    return is_wrapped ? "this functor takes one structure: give it without `structure ... =`" : "";
  }

  void match_type(Key key, const TyStr& specified, const TyStr& actual) {
    const TypeFn wanted = realisation_.apply(specified.function);
    if (types_.is_error(wanted) || types_.is_error(actual.function)) {
      has_bad_datatype_ = true;
      return;
    }
    if (!have_same_arity(key, specified, actual) ||
        !have_same_constructors(key, specified, actual)) {
      has_bad_datatype_ = true;
      return;
    }
    if (std::erase(lacking_equality_, specified.function.name) != 0) {
      return report(key, actual.declared, "does not admit equality", specified.declared,
                    "needs an equality type");
    }
    if (wanted.is_name() && wanted.name == actual.function.name) return;
    const Tys parameters = types_.new_parameters(types_.arity(wanted));
    const Ty expected = types_.apply(wanted, parameters);
    const Ty found = types_.apply(actual.function, parameters);
    if (types_.unify(expected, found, {})) return;
    TypePrinter printer(context_, &scope_);
    const std::string is = "is " + quote(printer.show(found));
    report(key, actual.declared, is, specified.declared,
           "needs it to be " + quote(printer.show(expected)));
  }

  // This compares only their names. Their types are matched later, like those of other values.
  bool have_same_constructors(Key key, const TyStr& specified, const TyStr& actual) {
    if (specified.constructors.empty()) return true;
    if (actual.constructors.empty()) {
      report(key, actual.declared, "is not a datatype", specified.declared, "needs a datatype");
      return false;
    }
    const auto first_extra = [](std::span<const Entry> these,
                                std::span<const Entry> those) -> const Entry* {
      for (std::size_t i = 0; i < these.size(); ++i) {
        if (find_constructor(those, these[i].key, i) == nullptr) return &these[i];
      }
      return nullptr;
    };
    const Entry* missing = first_extra(specified.constructors, actual.constructors);
    const Entry* odd =
        missing != nullptr ? missing : first_extra(actual.constructors, specified.constructors);
    if (odd == nullptr) return true;
    const std::string name = quote(context_.symbols.text(symbol_of(odd->key)));
    report(key, actual.declared,
           (missing != nullptr ? "lacks the constructor " : "has the constructor ") + name,
           specified.declared, (missing != nullptr ? "has " : "has no ") + name);
    return false;
  }

  ValueId match_value(Key key, ValueId specified_id, ValueId actual_id) {
    const Value specified = envs_.values[specified_id];
    Value value = envs_.values[actual_id];
    if (specified.status != Status::Variable && specified.status != value.status) {
      const std::string noun =
          specified.status == Status::Exception ? "an exception" : "a constructor";
      if (specified.status == Status::Exception || !has_bad_datatype_)
        report(key, value.declared, "is not " + noun, specified.declared, "needs " + noun);
      return specified_id;
    }
    // The new parameters are newer than any unknown that the value restriction left in `value`.
    const Scheme scheme = types_.with_new_parameters(specified.scheme);
    const Ty expected = realisation_.apply(scheme.body);
    const Walk instance = types_.instantiate(value.scheme.parameters);
    const Ty found = types_.substitute(instance, value.scheme.body);
    const std::span<Ty> arguments = envs_.arena.copy(value.arguments);
    for (Ty& argument : arguments) argument = types_.substitute(instance, argument);
    if (!types_.unify(expected, found, {})) report_value(key, specified, value, expected);
    value.scheme = scheme;
    value.arguments = arguments;
    value.status = specified.status;
    value.specified_at = specified.declared.begin;
    value.is_restricted = false;
    return envs_.values.add(value);
  }

  void report_value(Key key, const Value& specified, const Value& actual, Ty expected) {
    const Conflict conflict = types_.conflict();
    const bool is_about_variable = conflict.kind != Conflict::Kind::Clash ||
                                   types_.kind(types_.resolve(conflict.expected)) == TyKind::Rigid;
    // The first instance has been partly unified, and no longer says what the structure has.
    const Ty found =
        types_.substitute(types_.instantiate(actual.scheme.parameters), actual.scheme.body);
    Mismatch mismatch(context_, scope_, expected, found);
    Diagnostic& diagnostic = mismatch.diagnostic;
    diagnostic.code = Code::SignatureMismatch;
    diagnostic.message = fmt::format("the value {} does not match the signature", name_of(key));
    diagnostic.primary = {place_of(actual.declared),
                          fmt::format("{} has type {}", name_of(key), mismatch.found)};
    diagnostic.related = {{specified.declared, "the signature needs " + mismatch.expected}};
    if (diagnostic.primary.span.begin != actual.declared.begin) {
      const Label declared{actual.declared, "it is declared here"};
      diagnostic.related.push_back(declared);
    }
    if (is_about_variable && actual.is_restricted) {
      diagnostic.hint =
          "it is not polymorphic, because it must be run to get its value (the value restriction)";
    } else if (conflict.kind == Conflict::Kind::NoEquality) {
      diagnostic.hint = "it compares values with `=`, so it works only on equality types";
    } else if (is_about_variable) {
      diagnostic.hint = "it is less general than the signature says";
    } else {
      diagnostic.hint = mismatch.currying_hint();
      mismatch.suggest_default_type();
    }
    if (!is_about_variable) mismatch.add_difference();
    context_.diagnostics.report(std::move(diagnostic));
  }

  Context& context_;
  TypeGraph& types_;
  Envs& envs_;
  const ScopeFrame& scope_;
  MatchSite site_;
  Realisation& realisation_;
  // One substructure may be reached by exponentially many paths.
  struct Progress {
    bool is_searched = false;
    std::optional<bool> have_same_types;
    EnvId cut = kNone<EnvId>;
  };
  std::map<std::pair<EnvId, EnvId>, Progress> pairs_;
  std::vector<Symbol> path_;
  std::vector<TyNameId> lacking_equality_;
  bool has_bad_datatype_ = false;  // If so, constructors need no messages of their own.
};

}  // namespace

EnvId match_signature(Context& context, const ScopeFrame& scope, EnvId structure,
                      const Signature& signature, MatchSite site, Realisation& realisation) {
  if (context.observer != nullptr) {
    const bool is_argument = site.kind == MatchSite::Kind::Argument;
    context.observer->pairing({is_argument ? Pairing::Kind::Argument : Pairing::Kind::Ascription,
                               signature.env, structure, site.signature, site.structure});
  }
  return Matcher(context, scope, site, realisation).match(structure, signature);
}

}  // namespace simile::elab
