#include "front/elab/echo.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "front/elab/scope/scope_frame.h"
#include "front/elab/type_printer.h"

namespace simile::elab {
namespace {

namespace dec = syntax::dec;

constexpr std::size_t kListingWidth = 80;
constexpr int kMaxStructureDepth = 2;  // Deeper ones are `<sig>`.

// A value that came from a structure is left out, since Core does not know what its signature
// hides.
bool has_own_value(const Declared& declared, const Value& value) {
  const auto decs = declared.decs;
  const auto next = std::partition_point(decs.begin(), decs.end(), [&](syntax::DecId id) {
    return declared.tree->decs[id].span.end <= value.declared.begin;
  });
  if (next == decs.end() || value.target != Value::Target::Variable) return false;
  const syntax::Dec& holder = declared.tree->decs[*next];
  return holder.span.begin <= value.declared.begin &&
         !std::holds_alternative<dec::Structure>(holder.node) &&
         !std::holds_alternative<dec::Functor>(holder.node);
}

bool is_function(TypeGraph& types, const Value& value) {
  return types.kind(types.resolve(value.scheme.body)) == TyKind::Arrow;
}

class Echo {
 public:
  Echo(Context& context, const Declared& declared, pretty::Document& out,
       const std::function<void(core::VarId)>& write_value)
      : context_(context),
        types_(context.types),
        envs_(context.envs),
        declared_(declared),
        out_(out),
        write_value_(write_value) {}

  void run(TypePrinter& printer) {
    const std::string opened = opened_structures();
    if (!opened.empty()) out_.text("opening" + opened);
    const auto indented = out_.indent(opened.empty() ? 0 : 2);
    is_first_ = opened.empty();
    write_entries(context_.bases.entries(declared_.bindings), printer, 0);
  }

  void list(std::span<const Entry> entries, TypePrinter& printer) {
    is_listing_ = true;
    extent_ = {};
    write_entries(entries, printer, 0);
  }

  void specify(const Entry& entry, TypePrinter& printer, Extent extent) {
    is_source_ = true;
    extent_ = extent;
    if (space_of(entry.key) == Space::Type) {
      const TypeFn& function = envs_.types[TyStrId{entry.id}].function;
      return write_tystr(entry, is_named_by(function, entry.key), "datatype ", printer);
    }
    const bool is_constructor = space_of(entry.key) == Space::Value &&
                                envs_.values[ValueId{entry.id}].status == Status::Constructor;
    if (!is_constructor) return write_entries({&entry, 1}, printer, 0);
    out_.text(fmt::format("{} : ", text(entry.key)));
    write_type(printer.show(envs_.values[ValueId{entry.id}].scheme.body));
  }

 private:
  std::string_view text(Key key) const { return context_.symbols.text(symbol_of(key)); }

  void begin(std::string_view words) {
    if (!std::exchange(is_first_, false)) out_.newline();
    if (!mark_.empty()) out_.markup(std::exchange(mark_, ""));
    out_.text(words);
  }

  std::string opened_structures() const {
    std::string names;
    for (const syntax::DecId id : declared_.decs) {
      const auto* open = std::get_if<dec::Open>(&declared_.tree->decs[id].node);
      if (open == nullptr) return {};
      for (const syntax::Name& name : open->structures)
        names.append(" ").append(declared_.tree->text(name.span));
    }
    return names;
  }

  // The S of `structure A : S = ...`, or nothing.
  std::string_view signature_name(Symbol structure) const {
    std::string_view found;
    for (const syntax::DecId id : declared_.decs) {
      const syntax::Tree& tree = *declared_.tree;
      const auto* structures = std::get_if<dec::Structure>(&tree.decs[id].node);
      if (structures == nullptr) continue;
      for (const syntax::StructureBind& binding : structures->bindings) {
        if (binding.name.symbol != structure) continue;
        const auto* ascription =
            std::get_if<syntax::str::Ascription>(&tree.structures[binding.body].node);
        const auto* name =
            ascription == nullptr
                ? nullptr
                : std::get_if<syntax::Name>(&tree.signatures[ascription->signature].node);
        found = name == nullptr ? std::string_view() : tree.text(name->span);
      }
    }
    return found;
  }

  bool is_hidden(Key key) const {
    return key == context_.builtins.gap || context_.additions.is_marker(key);
  }

  // A long type breaks before an arrow or a star, or after a comma.
  void write_type(std::string_view type) {
    const auto aligned = out_.align();
    const auto group = out_.group();
    for (std::size_t start = 0, at = 0; start < type.size(); ++at) {
      const std::string_view rest = type.substr(at);
      if (!rest.empty() && !rest.starts_with(" -> ") && !rest.starts_with(" * ") &&
          !(rest.starts_with(' ') && type[at - 1] == ','))
        continue;
      out_.text(type.substr(start, at - start));
      if (!rest.empty()) out_.fill();
      start = at + 1;
    }
  }

  bool is_named_by(const TypeFn& function, Key key) const {
    return function.is_name() && types_.core_name(function.name).name == symbol_of(key);
  }

  bool is_datatype(const Entry& entry) const {
    return space_of(entry.key) == Space::Type &&
           !envs_.types[TyStrId{entry.id}].constructors.empty();
  }

  void write_entries(std::span<const Entry> entries, TypePrinter& printer, int depth) {
    // First, since a datatype may mention a later one.
    std::unordered_set<Key> own_types;
    for (const Entry& entry : entries) {
      if (space_of(entry.key) != Space::Type) continue;
      const TypeFn& function = envs_.types[TyStrId{entry.id}].function;
      if (!is_named_by(function, entry.key) || printer.can_name(function.name)) continue;
      own_types.insert(entry.key);
      printer.add_name(std::string(text(entry.key)), function);
    }
    for (const Entry& entry : entries) {
      if (is_hidden(entry.key)) continue;
      if (extent_.members == 0) return begin("...");
      --extent_.members;
      // Only datatypes that were declared together have no constructors between them.
      const bool is_joined = is_source_ && &entry != entries.data() && is_datatype((&entry)[-1]);
      printer.forget_variables();
      mark_ = place_mark(declared_.marks, envs_.declared_at(entry));
      switch (space_of(entry.key)) {
        case Space::Value: write_value(entry, printer, depth); break;
        case Space::Type:
          write_tystr(entry, own_types.contains(entry.key), is_joined ? "and " : "datatype ",
                      printer);
          break;
        case Space::Structure: write_structure(entry, printer, depth); break;
        case Space::Signature:
          begin(fmt::format("signature {} = ", text(entry.key)));
          write_signature(envs_.signatures[SignatureId{entry.id}].env, printer, depth);
          break;
        case Space::Functor: write_functor(entry, printer); break;
        case Space::Fixity: write_fixity(entry); break;
      }
    }
  }

  void write_value(const Entry& entry, TypePrinter& printer, int depth) {
    const Value value = envs_.values[ValueId{entry.id}];
    if (value.status == Status::Constructor) return;
    if (value.status == Status::Exception) {
      begin("exception ");
      return write_constructor(entry.key, value.scheme.body, printer);
    }
    begin("");
    const auto whole = out_.group();
    const auto indented = out_.indent(2);
    {
      const auto binding = out_.group();
      out_.text(fmt::format("val {}", text(entry.key)));
      if (write_value_ && depth == 0 && has_own_value(declared_, value)) {
        out_.text(" =");
        out_.line();
        is_function(types_, value) ? out_.text("fn") : write_value_(core::VarId{value.id});
      }
    }
    if (!is_listing_) out_.line();
    out_.text(": ");
    write_type(printer.show(value.scheme.body));
  }

  void write_constructor(Key key, Ty type, TypePrinter& printer) {
    out_.text(text(key));
    type = types_.resolve(type);
    if (types_.kind(type) != TyKind::Arrow) return;
    out_.text(" of ");
    write_type(printer.show(types_.operand(type, 0)));
  }

  void write_tystr(const Entry& entry, bool is_own, const char* datatype_word,
                   TypePrinter& printer) {
    const TyStr type = envs_.types[TyStrId{entry.id}];
    const Tys parameters = types_.new_parameters(types_.arity(type.function));
    std::string head;
    for (const Ty parameter : parameters)
      head += (head.empty() ? "" : ",") + printer.show(parameter);
    if (parameters.size() > 1) head = "(" + head + ")";
    head.append(head.empty() ? "" : " ").append(text(entry.key));

    if (!type.constructors.empty()) {
      printer.add_name(std::string(text(entry.key)), type.function);
      begin("");
      write_datatype(datatype_word + head, type.constructors, parameters, printer);
    } else if (is_own) {
      begin((types_.admits_equality(type.function) ? "eqtype " : "type ") + head);
    } else {
      begin("type " + head + " = ");
      write_type(printer.show(types_.apply(type.function, parameters)));
      printer.add_name(std::string(text(entry.key)), type.function);
    }
  }

  void write_datatype(const std::string& head, std::span<const Entry> declared, Tys parameters,
                      TypePrinter& printer) {
    std::vector<Entry> constructors(declared.begin(), declared.end());
    if (!is_source_)
      std::ranges::sort(constructors, {}, [&](const Entry& entry) { return text(entry.key); });
    const auto group = out_.group();
    const auto indented = out_.indent(2);
    out_.text(head);
    for (const Entry& constructor : constructors) {
      out_.line();
      out_.text(&constructor == constructors.data() ? "= " : "| ");
      const TypeFn function{.scheme = envs_.values[ValueId{constructor.id}].scheme};
      write_constructor(constructor.key, types_.apply(function, parameters), printer);
    }
  }

  void write_structure(const Entry& entry, TypePrinter& printer, int depth) {
    begin(fmt::format("structure {}{}: ", text(entry.key), is_listing_ ? "" : " "));
    const std::string_view name = depth == 0 ? signature_name(symbol_of(entry.key)) : "";
    name.empty() ? write_signature(EnvId{entry.id}, printer, depth) : out_.text(name);
    printer.add_structure(std::string(text(entry.key)), EnvId{entry.id});
  }

  void write_signature(EnvId env, const TypePrinter& outer, int depth) {
    // The result of one of the library's functors is not known until it is applied.
    if (env == kNone<EnvId> || depth == extent_.depth) return out_.text("<sig>");
    context_.bases.force(env);
    TypePrinter inner = outer;
    out_.text("sig");
    {
      const auto indented = out_.indent(2);
      write_entries(envs_.structures[env].entries(), inner, depth + 1);
    }
    begin("end");
  }

  void write_functor(const Entry& entry, TypePrinter inner) {
    const Functor& functor = envs_.functors[entry.id];
    const Symbol parameter = functor.binding->parameter.symbol;
    const std::string name(parameter == kNone<Symbol> ? "" : context_.symbols.text(parameter));
    begin(fmt::format("functor {}({}: ", text(entry.key), name.empty() ? "<param>" : name));
    write_signature(functor.parameter.env, inner, 0);
    inner.add_structure(name, functor.parameter.env);
    out_.text(") : ");
    write_signature(functor.result, inner, 0);
  }

  void write_fixity(const Entry& entry) {
    const Fixity fixity{entry.id};
    const syntax::Associativity associativity = associativity_of(fixity);
    if (associativity == syntax::Associativity::Nonfix)
      return begin(fmt::format("nonfix {}", text(entry.key)));
    begin(fmt::format("{} {} {}", associativity == syntax::Associativity::Left ? "infix" : "infixr",
                      precedence_of(fixity), text(entry.key)));
  }

  Context& context_;
  TypeGraph& types_;
  Envs& envs_;
  const Declared& declared_;
  std::string mark_;  // The place mark with which the next line starts.
  pretty::Document& out_;
  const std::function<void(core::VarId)>& write_value_;
  bool is_first_ = true;
  bool is_listing_ = false;  // For list_basis(), which has no space before a colon.
  bool is_source_ = false;   // For specification(), which keeps a datatype as it was declared.
  Extent extent_{.depth = kMaxStructureDepth};
};

}  // namespace

std::vector<core::VarId> shown_variables(Context& context, const Declared& declared) {
  std::vector<core::VarId> variables;
  for (const Entry& entry : context.bases.entries(declared.bindings)) {
    if (space_of(entry.key) != Space::Value || entry.key == context.builtins.gap) continue;
    const Value& value = context.envs.values[ValueId{entry.id}];
    if (has_own_value(declared, value) && !is_function(context.types, value))
      variables.push_back(core::VarId{value.id});
  }
  return variables;
}

void echo(Context& context, const Declared& declared, pretty::Document& out,
          const std::function<void(core::VarId)>& write_value) {
  const ScopeFrame scope(context, declared.before);
  TypePrinter printer(context, &scope, TypePrinter::Style::Echo);
  Echo(context, declared, out, write_value).run(printer);
}

std::string specification(Context& context, TypePrinter& printer, Entry entry, Extent extent) {
  const Declared nothing{};
  pretty::Document out;
  Echo(context, nothing, out, {}).specify(entry, printer, extent);
  return out.render(kListingWidth);
}

std::string list_basis(Context& context, BasisId basis) {
  const Declared nothing{nullptr, {}, Bases::kPublicLibrary, basis};
  const ScopeFrame scope(context, nothing.before);
  TypePrinter printer(context, &scope, TypePrinter::Style::Echo);
  pretty::Document out;
  Echo(context, nothing, out, {}).list(context.bases.declared_entries(basis), printer);
  const std::string text = out.render(kListingWidth);
  return text.empty() ? text : text + '\n';
}

}  // namespace simile::elab
