// Types as the user would write them where the message is reported.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "front/elab/context.h"

namespace simile::elab {

class ScopeFrame;

// What an overloaded type becomes if nothing decides it (Definition appendix E).
Ty default_type(const Builtins& builtins, Classes classes);

// One printer gives each type variable the same name in all the types that it shows.
class TypePrinter {
 public:
  // A message cuts a long type short sooner than the others do. An echo is spaced as SML/NJ's.
  // Code is Source that is to be compiled: each name that is out of scope starts with `?.`, and a
  // type that is not known is `_`.
  enum class Style : std::uint8_t { Message, Echo, Source, Code };

  // Without a scope, type names are shown as they were declared.
  TypePrinter(Context& context, const ScopeFrame* scope, Style style = Style::Message)
      : context_(context), types_(context.types), scope_(scope), style_(style) {}

  // Whether anything in scope spells this type name.
  bool can_name(TyNameId name);
  std::string type_name(TyNameId name);
  // An echo calls these as it goes, so that each line can use the names of the lines before it.
  void add_name(const std::string& spelling, const TypeFn& function);
  void add_structure(const std::string& name, EnvId env);  // With no name, as if opened.
  void forget_variables();

  // Keeps the written names of the type variables in `type` from being given to others.
  void reserve_variables(Ty type);
  std::string show(Ty type);
  std::string show(const TypeFn& function);

  struct Marked {
    std::string text;
    std::string marks;  // `^` under each part that differs.
  };
  // Spells `type`, and marks where it differs from `other`.
  Marked show_against(Ty type, Ty other);

 private:
  enum class Level : std::uint8_t { Arrow, Tuple, Atom };

  struct Spelling {
    std::string text;
    EnvId holder = kNone<EnvId>;  // The structure that it leads into, if it is qualified.
    bool is_in_library = false;
  };

  void print(Ty type, Ty other, Level level);
  void print_resolved(Ty type, Ty other, Level level);
  void print_applied(Ty type, std::size_t first_argument, const std::string& name, Ty other);
  void print_record(Ty type, Ty other);
  Ty counterpart(Ty other, std::size_t index) const;
  bool heads_differ(Ty a, Ty b);
  bool differ(Ty a, Ty b, int& fuel);
  bool is_string(Ty type);
  const std::string* abbreviation_for(Ty alias);
  bool has_short_name(Ty type);
  const std::string& variable_name(Ty variable);
  std::uint32_t find_own(Key key) const;
  bool is_rebound(std::string_view spelling, TyNameId name, Ty type);
  std::string first_unhidden(std::initializer_list<std::string_view> spellings, TyNameId name,
                             Ty type = kNone<Ty>);
  std::string string_name(Ty type);
  std::optional<std::string> library_name(TyNameId name);
  void hide(const std::string& spelling);
  void find_names();
  void add_names(Spelling start, std::span<const Entry> visible);
  bool is_nearer_declaration(const Spelling& spelling, const Spelling& known) const;
  std::size_t longest() const;

  Context& context_;
  TypeGraph& types_;
  const ScopeFrame* scope_;
  Style style_;
  Marked out_;
  std::unordered_map<Ty, std::string> variables_;
  std::unordered_set<std::string> taken_;
  // The shortest ways to write what is in scope, found when first needed.
  bool has_names_ = false;
  std::unordered_map<TyNameId, Spelling> names_;
  std::unordered_map<Ty, std::string> abbreviations_;  // The key is the TypeFn's body.
  std::unordered_set<Symbol> short_names_;
  // What add_name() and add_structure() have put over the scope.
  std::unordered_map<Symbol, TypeFn> added_types_;
  std::unordered_map<Symbol, EnvId> added_structures_;
};

}  // namespace simile::elab
