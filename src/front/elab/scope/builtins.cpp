// The initial basis: the types and values that the library cannot define for itself.
#include <array>
#include <string>

#include "front/elab/context.h"

namespace simile::elab {
namespace {

using core::TyNameKind;

class Definer {
 public:
  explicit Definer(Context& context)
      : context_(context), types_(context.types), builtins_(context.builtins) {}

  void define() {
    define_scalars();
    builtins_.for_library = finish_env();
    define_types();
    define_datatypes();
    define_exceptions();
    define_operators();
    define_fixities();
    builtins_.for_programs = finish_env();
    define_unknowns();
    builtins_.it = intern("it");
    for (const auto* name : {"true", "false", "nil", "::", "ref", "="}) {
      builtins_.reserved.push_back(intern(name));
    }
  }

 private:
  Symbol intern(std::string_view text) { return context_.symbols.intern(text); }

  EnvId finish_env() { return context_.envs.add(std::exchange(entries_, {})); }

  TyNameId new_name(std::string_view name, TyNameKind kind, std::uint32_t arity, Equality equality,
                    Classes classes = 0, unsigned bits = 0) {
    core::TyName core{intern(name), kind, static_cast<std::uint8_t>(bits)};
    while (core.parameters.size() < arity) {
      core.parameters.push_back(context_.program.types.new_variable());
    }
    return types_.new_name(std::move(core), {arity, equality, classes});
  }

  void add_type(std::string_view name, TypeFn function, std::span<const Entry> constructors = {}) {
    const TyStr type{function, context_.envs.arena.copy(constructors)};
    entries_.push_back(make_entry(intern(name), context_.envs.types.add(type)));
  }

  Entry add_value(std::string_view name, const Value& value) {
    return entries_.emplace_back(make_entry(intern(name), context_.envs.values.add(value)));
  }

  Ty add_scalar(const std::string& name, TyNameKind kind, Classes classes, unsigned bits) {
    const Equality equality =
        classes == kRealClass || classes == 0 ? Equality::Never : Equality::IfArguments;
    const TyNameId id = new_name(name, kind, 0, equality, classes, bits);
    add_type(name, {id});
    return types_.named(id);
  }

  void define_scalars() {
    const Options& options = context_.options;
    const unsigned int_bits = options.default_int == DefaultInt::Int32 ? 32 : 64;
    const unsigned word_bits = options.default_word == DefaultWord::Word32 ? 32 : 64;
    for (unsigned bits = 1; bits <= 64; bits = bits == 32 ? 64 : bits + 1) {
      const Ty integer = add_scalar("int" + std::to_string(bits), TyNameKind::Int, kIntClass, bits);
      const Ty word = add_scalar("word" + std::to_string(bits), TyNameKind::Word, kWordClass, bits);
      if (bits == int_bits) builtins_.integer = integer;
      if (bits == word_bits) builtins_.word = word;
    }
    const Ty intinf = add_scalar("intinf", TyNameKind::IntInf, kIntClass, 0);
    if (options.default_int == DefaultInt::IntInf) builtins_.integer = intinf;
    add_scalar("real32", TyNameKind::Real, kRealClass, 32);
    builtins_.real = add_scalar("real64", TyNameKind::Real, kRealClass, 64);
    builtins_.character = add_scalar("char8", TyNameKind::Char, kCharClass, 8);
    add_scalar("char16", TyNameKind::Char, kCharClass, 16);
    add_scalar("char32", TyNameKind::Char, kCharClass, 32);
    add_scalar("object", TyNameKind::Object, 0, 0);
  }

  void define_types() {
    add_type("int", {types_.name_of(builtins_.integer)});
    add_type("word", {types_.name_of(builtins_.word)});
    add_type("real", {types_.name_of(builtins_.real)});
    add_type("char", {types_.name_of(builtins_.character)});
    builtins_.exn = add_scalar("exn", TyNameKind::Exn, 0, 0);
    builtins_.unit = types_.tuple({});
    add_type("unit", {.scheme = {{}, builtins_.unit}});
    builtins_.array = new_name("array", TyNameKind::Array, 1, Equality::Always);
    add_type("array", {builtins_.array});
    types_.vector_name = new_name("vector", TyNameKind::Vector, 1, Equality::IfArguments);
    add_type("vector", {types_.vector_name});
    add_type("string",
             {.keeps_alias = true,
              .scheme = {{}, types_.named(types_.vector_name, {&builtins_.character, 1})}});
  }

  Entry add_constructor(std::string_view name, TyNameId datatype, Tys parameters, Ty argument) {
    const Ty result = types_.named(datatype, parameters);
    const core::ConId con = context_.core_types.add_constructor(intern(name), datatype, argument);
    return add_value(
        name,
        {.scheme = {parameters, argument == kNone<Ty> ? result : types_.arrow(argument, result)},
         .id = index_of(con),
         .target = Value::Target::Constructor,
         .status = Status::Constructor});
  }

  void define_datatypes() {
    core::Builtins& core = context_.program.builtins;
    core.bool_name = new_name("bool", TyNameKind::Datatype, 0, Equality::IfArguments);
    builtins_.boolean = types_.named(core.bool_name);
    add_type("bool", {core.bool_name},
             std::array{add_constructor("false", core.bool_name, {}, kNone<Ty>),
                        add_constructor("true", core.bool_name, {}, kNone<Ty>)});

    const Tys element = types_.new_parameters(1);
    const TyNameId list = new_name("list", TyNameKind::Datatype, 1, Equality::IfArguments);
    builtins_.list = core.list_name = list;
    context_.core_types.set_parameters(list, element);
    const Ty cell = types_.tuple(std::array{element[0], types_.named(list, element)});
    add_type("list", {list},
             std::array{add_constructor("nil", list, element, kNone<Ty>),
                        add_constructor("::", list, element, cell)});

    builtins_.ref = new_name("ref", TyNameKind::Ref, 1, Equality::Always);
    const Value ref{
        .scheme = {element, types_.arrow(element[0], types_.named(builtins_.ref, element))},
        .id = static_cast<std::uint32_t>(Prim::RefNew),
        .target = Value::Target::Primitive,
        .status = Status::Constructor};
    add_type("ref", {builtins_.ref}, std::array{add_value("ref", ref)});
  }

  void define_exceptions() {
    const auto exception = [&](std::string_view name) {
      const core::VarId tag = context_.program.vars.add({intern(name), provisional(builtins_.exn)});
      add_value(name, {.scheme = {{}, builtins_.exn},
                       .id = index_of(tag),
                       .target = Value::Target::Exception,
                       .status = Status::Exception});
      return tag;
    };
    core::Builtins& core = context_.program.builtins;
    core.match = exception("Match");
    core.bind = exception("Bind");
    core.overflow = exception("Overflow");
    core.div = exception("Div");
    core.subscript = exception("Subscript");
    core.size = exception("Size");
  }

  // An operator with no classes is `=` or `<>`, which take any equality type.
  void add_operator(std::string_view name, Prim prim, Classes classes, bool is_test = false) {
    const Ty operand = types_.rigid(kNone<Symbol>, classes == 0, classes);
    const Ty from = arity_of(prim) == 1 ? operand : types_.tuple(std::array{operand, operand});
    add_value(name, {.scheme = {context_.envs.arena.copy(std::array{operand}),
                                types_.arrow(from, is_test ? builtins_.boolean : operand)},
                     .id = static_cast<std::uint32_t>(prim),
                     .target = Value::Target::Primitive});
  }

  void define_operators() {
    constexpr Classes kNumbers = kIntClass | kWordClass | kRealClass;
    constexpr Classes kOrdered = kNumbers | kCharClass | kStringClass;
    add_operator("+", Prim::Add, kNumbers);
    add_operator("-", Prim::Subtract, kNumbers);
    add_operator("*", Prim::Multiply, kNumbers);
    add_operator("~", Prim::Negate, kNumbers);
    add_operator("/", Prim::Divide, kRealClass);
    add_operator("div", Prim::Div, kIntClass | kWordClass);
    add_operator("mod", Prim::Mod, kIntClass | kWordClass);
    add_operator("abs", Prim::Abs, kIntClass | kRealClass);
    add_operator("<", Prim::Less, kOrdered, true);
    add_operator("<=", Prim::LessEqual, kOrdered, true);
    add_operator(">", Prim::Greater, kOrdered, true);
    add_operator(">=", Prim::GreaterEqual, kOrdered, true);
    add_operator("=", Prim::Equal, 0, true);
    add_operator("<>", Prim::NotEqual, 0, true);
  }

  void define_fixities() {
    using enum syntax::Associativity;
    const auto add = [&](syntax::Associativity associativity, unsigned precedence,
                         std::initializer_list<std::string_view> names) {
      for (const std::string_view name : names) {
        entries_.push_back(make_entry(intern(name), make_fixity(associativity, precedence)));
        context_.infix_names.insert(intern(name));
      }
    };
    add(Left, 7, {"*", "/", "div", "mod"});
    add(Left, 6, {"+", "-", "^"});
    add(Right, 5, {"::", "@"});
    add(Left, 4, {"=", "<>", ">", ">=", "<", "<="});
    add(Left, 3, {":=", "o"});
    add(Left, 0, {"before"});
  }

  void define_unknowns() {
    Envs& envs = context_.envs;
    builtins_.gap = make_key(intern("(gap)"), Space::Signature);
    builtins_.unknown_env = envs.add(std::array{Entry{builtins_.gap, 0}});
    builtins_.unknown_type = envs.types.add({{.scheme = {{}, TypeGraph::error()}}});
    builtins_.unknown_value = envs.values.add({{{}, TypeGraph::error()}});
  }

  Context& context_;
  TypeGraph& types_;
  Builtins& builtins_;
  std::vector<Entry> entries_;
};

}  // namespace

void define_builtins(Context& context) { Definer(context).define(); }

}  // namespace simile::elab
