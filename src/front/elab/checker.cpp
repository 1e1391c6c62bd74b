// Whole programs, and what the rules share: looking names up and binding them.
#include "front/elab/checker.h"

#include <fmt/core.h>

#include <algorithm>

#include "front/syntax/parse.h"
#include "support/limit_error.h"

namespace simile::elab {

EnvId check_file(Context& context, const SourceFile& file, const syntax::Language& language,
                 BasisId basis, Origin origin) {
  std::shared_ptr<const syntax::Tree> tree =
      syntax::parse(file, language, context.symbols, context.diagnostics);
  if (tree->has_errors) return context.builtins.unknown_env;
  return check_part(context, tree, tree->top_level, basis, origin);
}

EnvId check_part(Context& context, const std::shared_ptr<const syntax::Tree>& tree,
                 Items<Items<syntax::DecId>> part, BasisId basis, Origin origin) {
  const bool is_library = origin == Origin::Library;
  const Checker::Mode mode{.makes_code = !context.options.check_only,
                           .warns = !is_library || context.checks_library,
                           .is_library = is_library};
  return Checker(context, tree, basis, mode)
      .elab_program(part, is_library ? context.unit.library : context.unit.decs);
}

Checker::Checker(Context& context, std::shared_ptr<const syntax::Tree> tree, BasisId basis,
                 Mode mode)
    : context_(context),
      types_(context.types),
      envs_(context.envs),
      scope_(context.scope),
      program_(context.program),
      builtins_(context.builtins),
      shared_tree_(std::move(tree)),
      tree_(*shared_tree_),
      basis_(basis),
      floor_(scope_.mark()),
      mode_(mode) {}

// Rules 87 to 89.
EnvId Checker::elab_program(Items<Items<syntax::DecId>> part, std::vector<core::DecId>& code) {
  try {
    for (const Items<syntax::DecId> decs : part) {
      if (const auto path = context_.options.splices_use ? used_file(decs) : std::nullopt) {
        splice(*path, tree_.decs[decs[0]].span, code);
        continue;
      }
      elab_decs(decs);
      resolve_overloading();
      resolve_records();
    }
  } catch (const TypeGraph::TooLarge&) {
    report({.code = Code::TypeTooLarge,
            .message = "the types in this declaration are too large",
            .primary = {current_dec_},
            .hint = fmt::format(
                "one type may have {} distinct parts; a program, {} parts and {} names",
                TypeGraph::kMaxInstanceNodes, TypeGraph::kMaxNodes, TypeGraph::kMaxNames)});
    return builtins_.unknown_env;
  } catch (const LimitError& error) {
    report({.code = Code::Limit, .message = error.what(), .primary = {current_dec_}});
    return builtins_.unknown_env;
  }
  code.insert(code.end(), code_.begin(), code_.end());
  return envs_.add(scope_.visible_since(floor_));
}

std::vector<Entry> Checker::visible_entries() const {
  std::vector<Entry> all = scope_.visible_since(floor_);
  std::ranges::reverse(all);
  const std::vector<Entry> outer = context_.bases.entries(basis_);
  all.insert(all.end(), outer.begin(), outer.end());
  std::unordered_set<Key> seen;
  std::erase_if(all, [&](const Entry& entry) { return !seen.insert(entry.key).second; });
  return all;
}

// `key` among the additions of the structures that are open here, the latest first.
std::uint32_t Checker::find_opened_addition(Key key) {
  std::vector<Entry> markers;
  for (const Entry& marker : context_.additions.markers()) {
    if (find(marker.key) != kUnbound) markers.push_back(marker);
  }
  std::ranges::stable_sort(markers, {}, [&](Entry marker) { return scope_.place_of(marker.key); });
  return context_.additions.find(markers, key);
}

std::uint32_t Checker::lookup(const Name& name, Space space) {
  const Key key = name.is_long() ? make_key(tree_.paths[name.path][0], Space::Structure)
                                 : make_key(name.symbol, space);
  std::uint32_t id = find(key);
  if (context_.bases.has_top_level() && !context_.opened_at && !mode_.is_library)
    context_.opened_at = name.span;
  if (id == kUnbound) id = find_opened_addition(key);
  if (id == kUnbound) report_unbound(name, key, kNone<EnvId>, 0);
  return id != kUnbound && name.is_long() ? lookup_in(EnvId{id}, name, space, 1) : id;
}

std::uint32_t Checker::lookup_in(EnvId env, const Name& name, Space space,
                                 std::size_t first_qualifier) {
  const Items<Symbol> path = name.is_long() ? tree_.paths[name.path] : Items<Symbol>();
  for (std::size_t i = first_qualifier;; ++i) {
    const bool is_last = i == path.size();
    const Key key = is_last ? make_key(name.symbol, space) : make_key(path[i], Space::Structure);
    context_.bases.force(env);
    std::uint32_t id = envs_.structures[env].find(key);
    if (id == kUnbound) id = context_.additions.find(envs_.structures[env].entries, key);
    if (id == kUnbound) report_unbound(name, key, env, i);
    if (id == kUnbound || is_last) return id;
    env = EnvId{id};
  }
}

// Definition §2.9 and §3.5: no binding or signature names anything twice.
void Checker::bind_once(const Name& name, Entry entry, Mark since) {
  if (const Mark place = scope_.place_of(entry.key); place >= since && entry.key != builtins_.gap) {
    const Space space = space_of(entry.key);
    Span earlier;
    if (space == Space::Value) earlier = envs_.values[ValueId{scope_[place].id}].declared;
    if (space == Space::Type) earlier = envs_.types[TyStrId{scope_[place].id}].declared;
    report_duplicate({symbol_of(entry.key), name.path, name.span}, space, earlier);
  }
  scope_.bind(entry);
}

void Checker::report_duplicate(const Name& name, Space space, Span earlier) {
  report({.code = Code::Duplicate,
          .message = fmt::format("the {} {} is {} twice", noun_for(space), quote(text(name.symbol)),
                                 in_signature() ? "specified" : "bound"),
          .primary = {name.span, "again here"},
          .related = {{earlier, "first here"}}});
}

// Definition §2.9 and §3.5.
void Checker::check_bindable(const Name& name, Status status) {
  if (status == Status::Variable && tree_.language.smlnj_dialect) return;
  const bool is_reserved =
      std::ranges::find(builtins_.reserved, name.symbol) != builtins_.reserved.end();
  if (!is_reserved && (status == Status::Variable || name.symbol != builtins_.it)) return;
  report({.code = Code::ReservedName,
          .message = quote(text(name.symbol)) +
                     (is_reserved ? " cannot be given a new meaning" : " cannot be a constructor"),
          .primary = {name.span}});
}

void Checker::open(EnvId env) {
  context_.bases.force(env);
  for (const Entry& entry : envs_.structures[env].entries) scope_.bind(entry);
}

// Takes the bindings since `mark` out of scope. A structure keeps all but the fixities.
EnvId Checker::close_structure(Mark mark) {
  std::vector<Entry> entries = scope_.visible_since(mark);
  std::erase_if(entries, [](const Entry& entry) { return space_of(entry.key) == Space::Fixity; });
  scope_.pop_to(mark);
  return envs_.add(entries);
}

TyNameId Checker::new_type_name(Symbol symbol, TypeName name) {
  const bool is_global = !name.is_specified && value_depth_ == 0;
  name.time = is_global && mode_.is_library ? 0 : types_.tick();
  const TyNameId id = types_.new_name({symbol, core::TyNameKind::Datatype}, name);
  if (name.is_specified) flexible_.push_back(id);
  if (is_global && mode_.generated != nullptr) mode_.generated->push_back(id);
  return id;
}

TyNameId Checker::new_type_name_like(TyNameId model, bool is_specified) {
  const TypeName& name = types_[model];
  return new_type_name(program_.types.names[model].name, {.arity = name.arity,
                                                          .equality = name.equality,
                                                          .is_specified = is_specified,
                                                          .is_datatype = name.is_datatype,
                                                          .declared = name.declared});
}

core::DecId Checker::emit(core::Dec dec) {
  return mode_.makes_code ? code_.emplace_back(program_.decs.add(dec)) : kNone<core::DecId>;
}

void Checker::record(Span span, Ty type) {
  context_.resolutions->types[Resolutions::key(span)] = type;
}

// The first at a place wins, since `it` is bound at the start of its expression.
void Checker::record(Span span, ValueId value) {
  context_.resolutions->values.try_emplace(span.begin, value);
}

}  // namespace simile::elab
