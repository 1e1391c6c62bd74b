// `_prim`, and MLton's interface to C.
#include <fmt/format.h>

#include "abi/symbol.h"
#include "front/elab/rules/exp.h"
#include "front/elab/rules/names.h"
#include "front/elab/rules/type.h"

namespace simile::elab {
namespace {

using ForeignKind = syntax::exp::Foreign::Kind;

struct ForeignForm {
  std::string_view member;  // Of the library's `Foreign`.
  std::string_view shape;
};

ForeignForm form_of(ForeignKind kind) {
  switch (kind) {
    case ForeignKind::Export: return {"export", "(argument -> result) -> unit"};
    case ForeignKind::Address: return {"address", "MLton.Pointer.t"};
    case ForeignKind::Variable: return {"variable", "(unit -> t) * (t -> unit)"};
    case ForeignKind::NewVariable: return {"newVariable", "(unit -> t) * (t -> unit)"};
    case ForeignKind::VariableAt:
      return {"variableAt", "MLton.Pointer.t -> (unit -> t) * (t -> unit)"};
    case ForeignKind::ImportAt: break;
  }
  return {"importAt", "MLton.Pointer.t -> argument -> result"};
}

// Reports the types that cannot cross to C. It sees through `:>`, and trusts a functor's parameter,
// which is checked again when the functor is applied.
class ForeignTypes {
 public:
  ForeignTypes(Context& context, const ScopeFrame& scope, Span place)
      : context_(context), types_(context.types), scope_(scope), place_(place) {}

  void check_function(Ty function) {
    function = reveal(function);
    if (is_abstract(function)) return;
    if (types_.kind(function) != TyKind::Arrow)
      return refuse(function, "is not the type of a function");
    const Ty argument = reveal(types_.operand(function, 0));
    if (types_.is_tuple(argument)) {
      for (std::size_t i = 0; i < types_[argument].count; ++i)
        check_value(types_.operand(argument, i));
    } else if (!is_unit(argument)) {
      check_value(argument);
    }
    const Ty result = reveal(types_.operand(function, 1));
    if (!is_unit(result)) check_value(result);
  }

  // `type` is an instance of the library's scheme for `kind`.
  void check(ForeignKind kind, Ty type) {
    switch (kind) {
      case ForeignKind::Export: return check_function(part(type, 0));
      case ForeignKind::Address: return check_pointer(type);
      case ForeignKind::Variable:
      case ForeignKind::NewVariable: return check_variable(part(part(type, 0), 1));
      case ForeignKind::VariableAt:
        check_pointer(part(type, 0));
        return check(ForeignKind::Variable, part(type, 1));
      case ForeignKind::ImportAt:
        check_pointer(part(type, 0));
        return check_function(part(type, 1));
    }
  }

  Ty reveal(Ty type) { return elab::reveal(types_, type); }

 private:
  Ty part(Ty type, std::size_t index) {
    type = types_.resolve(type);
    return index < types_[type].count ? types_.operand(type, index) : TypeGraph::error();
  }

  bool is_unit(Ty type) const {
    return types_.kind(type) == TyKind::Record && types_[type].count == 0;
  }

  bool is_abstract(Ty type) const {
    if (types_.kind(type) != TyKind::Named) return types_.kind(type) == TyKind::Error;
    const core::TyName& name = types_.core_name(type);
    return name.kind == core::TyNameKind::Datatype && name.constructors.empty() &&
           !types_[types_.name_of(type)].is_datatype;
  }

  const core::TyName* name_of(Ty type) const {
    if (types_.kind(type) != TyKind::Named) return nullptr;
    return &types_.core_name(type);
  }

  void check_value(Ty type) {
    type = reveal(type);
    if (is_abstract(type) || type == context_.builtins.boolean) return;
    const core::TyName* name = name_of(type);
    if (name == nullptr || name->kind == core::TyNameKind::Datatype ||
        name->kind == core::TyNameKind::Exn) {
      refuse(type, "cannot pass to or from C");
    }
  }

  // The collector would not know of an object that only C points to.
  void check_variable(Ty type) {
    type = reveal(type);
    const core::TyName* name = name_of(type);
    if (name == nullptr || (types_[type].count == 0 && name->kind != core::TyNameKind::IntInf)) {
      return check_value(type);
    }
    refuse(type, "cannot be kept in a C variable");
  }

  void check_pointer(Ty type) {
    type = reveal(type);
    const core::TyName* name = name_of(type);
    const bool is_word =
        name != nullptr && name->kind == core::TyNameKind::Word && name->bits == 64;
    if (!is_word && !is_abstract(type)) refuse(type, "is not the type of a pointer");
  }

  void refuse(Ty type, std::string_view fault) {
    if (std::exchange(has_refused_, true)) return;
    context_.diagnostics.report(
        {.code = Code::BadImport,
         .message = fmt::format("{} {}", quote(TypePrinter(context_, &scope_).show(type)), fault),
         .primary = {place_},
         .hint = "C has numbers, characters, booleans and `MLton.Pointer.t`; its functions also "
                 "take strings, arrays, vectors and refs"});
  }

  Context& context_;
  TypeGraph& types_;
  const ScopeFrame& scope_;
  Span place_;
  bool has_refused_ = false;
};

ValueId library_function(Context& context, std::string_view member) {
  return ValueId{library_member(context, "Foreign", member, Space::Value)};
}

}  // namespace

TypedExp elab_exp(RuleContext& cx, const syntax::exp::Primitive& exp, Span span) {
  const std::optional<Prim> prim = find_prim(cx.text(exp.name.symbol));
  if (prim)
    return cx.code.exp(core::exp::Primitive{*prim}, elab_type(cx, exp.type), span, Form::Value);
  cx.report({.code = Code::Unbound,
             .message = "unbound primitive " + quote(cx.text(exp.name.symbol)),
             .primary = {exp.name.span}});
  return error_exp(span);
}

TypedExp elab_exp(RuleContext& cx, const syntax::exp::Import& exp, Span span) {
  const Ty type = elab_type(cx, exp.type);
  if (!cx.tree.language.primitives)
    ForeignTypes(cx.shared, cx.scope, cx.tree.types[exp.type].span).check_function(type);
  return cx.code.exp(core::exp::Import{exp.name.symbol}, type, span, Form::Value);
}

// Becomes a use of one of the library's functions, whose type says what shape `exp.type` must have.
TypedExp elab_exp(RuleContext& cx, const syntax::exp::Foreign& exp, Span span) {
  const Ty type = elab_type(cx, exp.type);
  const Span place = cx.tree.types[exp.type].span;
  const ForeignForm form = form_of(exp.kind);
  TypedExp result = use_value(cx, library_function(cx.shared, form.member), span);
  if (exp.kind == ForeignKind::Address || exp.kind == ForeignKind::Variable) {
    const TypedExp function = result;
    const Symbol finder =
        cx.shared.symbols.intern(std::string(abi::kSymbolPrefix).append(cx.text(exp.name.symbol)));
    const Ty finder_type = cx.types.operand(cx.types.resolve(function.type), 0);
    apply_function(cx, function,
                   cx.code.exp(core::exp::Import{finder}, finder_type, span, Form::Value), span,
                   result);
  }
  if (exp.kind != ForeignKind::VariableAt && exp.kind != ForeignKind::ImportAt) {
    const TypedExp function = result;
    apply_function(cx, function,
                   elab_exp(cx, syntax::Literal{syntax::TokenKind::String}, exp.name.span), span,
                   result);
  }
  ForeignTypes foreign(cx.shared, cx.scope, place);
  Ty shape = foreign.reveal(type);
  if (exp.kind == ForeignKind::Export && cx.types.kind(shape) == TyKind::Arrow) {
    shape = cx.types.arrow(foreign.reveal(cx.types.operand(shape, 0)), cx.types.operand(shape, 1));
  }
  if (cx.types.unify(result.type, shape, place)) {
    foreign.check(exp.kind, result.type);
    if ((exp.kind == ForeignKind::Export || exp.kind == ForeignKind::NewVariable) &&
        cx.mode.makes_code) {
      cx.shared.unit.exports.push_back({exp.name.symbol, result.id});
    }
  } else {
    cx.report({.code = Code::BadImport,
               .message = "this type must have the form " + quote(form.shape),
               .primary = {place}});
  }
  return {result.id, type, span};
}

}  // namespace simile::elab
