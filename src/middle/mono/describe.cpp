#include "middle/mono/describe.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "abi/description.h"

namespace simile::mono {
namespace {

class Describer {
 public:
  Describer(const core::Program& core, const Symbols& symbols, Types& types,
            const Visibility& visibility)
      : core_(core), symbols_(symbols), types_(types), visibility_(visibility) {}

  std::string run(Holder holder, std::size_t most_nodes) {
    std::vector<ssa::Rep> fields(holder.pointers, ssa::Rep::Ptr);
    std::ranges::copy(types_.representation(holder.type).leaves, std::back_inserter(fields));
    const core::TypeId shown = holder.declared == kNone<core::TypeId>
                                   ? copy(holder.type)
                                   : instance(holder.declared, {}, {});
    std::string text =
        node(Described::Box, layout(fields), holder.pointers, in_leaves({shown, holder.type}));
    for (std::size_t i = 0; i < pending_.size(); ++i) {
      text += '\n' + (i < most_nodes ? describe(pending_[i]) : node(Described::Text, "#"));
    }
    return text;
  }

 private:
  using Described = abi::Described;
  using TyNameKind = core::TyNameKind;

  // A type as the program's text has it, in `shown_`, and as its values are held.
  struct View {
    core::TypeId shown;
    Type held;
  };
  struct Subject {
    View view;
    bool is_box = false;  // The fields are one pointer to the view's.
  };

  template <class... Words>
  static std::string node(Described kind, const Words&... words) {
    return (std::string(1, static_cast<char>(kind)) + ... + fmt::format(" {}", words));
  }

  static std::string layout(std::span<const ssa::Rep> fields) {
    std::string text;
    for (const ssa::Rep rep : fields)
      text += rep == ssa::Rep::Ptr ? 'p' : static_cast<char>('0' + ssa::bits_of(rep) / 8);
    return text.empty() ? "-" : text;
  }

  std::size_t number_of(View view, bool is_box) {
    const auto [known, is_new] = numbers_.try_emplace({view.shown, is_box}, pending_.size() + 1);
    if (is_new) pending_.push_back({view, is_box});
    return known->second;
  }
  std::size_t in_leaves(View view) {
    return number_of(view, types_.representation(view.held).is_boxed);
  }

  core::TypeId with_operands(const core::Type& type, std::span<const core::TypeId> operands) {
    if (type.kind == core::TypeKind::Arrow) return shown_.arrow(operands[0], operands[1]);
    return type.kind == core::TypeKind::Record ? shown_.record(type.labels, operands)
                                               : shown_.named(type.name, operands);
  }

  core::TypeId copy(Type type) {
    if (const auto known = copies_.find(type); known != copies_.end()) return known->second;
    std::vector<core::TypeId> operands;
    for (std::size_t i = 0; i < types_.operand_count(type); ++i)
      operands.push_back(copy(types_.operand(type, i)));
    return copies_[type] = with_operands(types_[type], operands);
  }

  core::TypeId instance(core::TypeId declared, std::span<const core::TyVarId> parameters,
                        std::span<const core::TypeId> arguments) {
    std::map<core::TypeId, core::TypeId> done;
    const std::function<core::TypeId(core::TypeId)> visit = [&](core::TypeId id) {
      const core::Type& type = core_.types[id];
      if (type.kind == core::TypeKind::Var) {
        const auto parameter = std::ranges::find(parameters, type.variable);
        return parameter == parameters.end() ? copy(types_.meaning(type.variable))
                                             : arguments[parameter - parameters.begin()];
      }
      if (const auto known = done.find(id); known != done.end()) return known->second;
      std::vector<core::TypeId> operands;
      std::ranges::transform(type.operands, std::back_inserter(operands), visit);
      return done[id] = with_operands(type, operands);
    };
    return visit(declared);
  }

  // `definition` is over the parameters of the type's name.
  core::TypeId expand(core::TypeId named, core::TypeId definition) {
    const core::Type type = shown_[named];
    return instance(definition, core_.types.names[type.name].parameters, type.operands);
  }

  View operand(View view, std::size_t i) const {
    return {shown_[view.shown].operands[i], types_.operand(view.held, i)};
  }

  std::string describe(Subject subject) {
    const View view = subject.view;
    if (subject.is_box) {
      return node(Described::Box, layout(types_.representation(view.held).fields), 0,
                  number_of(view, false));
    }
    switch (shown_[view.shown].kind) {
      case core::TypeKind::Record: return describe_record(view);
      case core::TypeKind::Named: return describe_named(view);
      default: return node(Described::Text, "fn");
    }
  }

  bool is_tuple(const core::Type& type) const {
    return type.kind == core::TypeKind::Record && type.labels.size() != 1 &&
           (type.labels.empty() ||
            symbols_.text(type.labels.back()) == std::to_string(type.labels.size()));
  }

  std::string describe_record(View view) {
    const core::Type type = shown_[view.shown];
    std::string text = node(is_tuple(type) ? Described::Tuple : Described::Record);
    for (std::size_t i = 0; i < type.labels.size(); ++i) {
      text += fmt::format(" {} {}", types_.representation(view.held).offsets[i],
                          in_leaves(operand(view, i)));
      if (!is_tuple(type)) text += fmt::format(" {}", symbols_.text(type.labels[i]));
    }
    return text;
  }

  // Without the elaborator, a datatype of the library is taken to be abstract if it is a wrapper.
  bool is_hidden(core::TyNameId id) const {
    const core::TyName& name = core_.types.names[id];
    if (name.exposure != core::Exposure::Internal) return name.exposure == core::Exposure::Abstract;
    return visibility_.exports_constructors ? !visibility_.exports_constructors(id)
                                            : name.constructors.size() == 1;
  }

  std::string describe_named(View view) {
    const core::TyNameId id = shown_[view.shown].name;
    const core::TyName& name = core_.types.names[id];
    // A suspension is not forced for the sake of showing it.
    if (name.exposure == core::Exposure::Internal && !name.constructors.empty() &&
        symbols_.text(core_.types.constructors[name.constructors[0]].name) == "$") {
      return node(Described::Text, "$$");
    }
    if (id == core_.builtins.list_name) return describe_list(view);
    if (is_hidden(id)) return node(Described::Text, "-");
    switch (name.kind) {
      case TyNameKind::Int: return node(Described::Int, name.bits);
      case TyNameKind::Word: return node(Described::Word);
      case TyNameKind::Real: return node(Described::Real, name.bits);
      case TyNameKind::IntInf: return node(Described::IntInf);
      case TyNameKind::Char: return node(Described::Char);
      case TyNameKind::Exn: return node(Described::Exception);
      case TyNameKind::Vector: return describe_container(Described::Vector, operand(view, 0));
      case TyNameKind::Array: return describe_container(Described::Array, operand(view, 0));
      case TyNameKind::Ref: return describe_container(Described::Ref, operand(view, 0));
      case TyNameKind::Sealed:
      case TyNameKind::Datatype: return describe_datatype(view);
      case TyNameKind::Object: break;
    }
    return node(Described::Text, "-");
  }

  std::string describe_container(Described kind, View contents) {
    const core::Type& type = shown_[contents.shown];
    if (kind == Described::Vector && type.kind == core::TypeKind::Named &&
        core_.types.names[type.name].kind == TyNameKind::Char) {
      return node(Described::String);
    }
    return node(kind, layout(types_.representation(contents.held).leaves), in_leaves(contents));
  }

  std::string describe_list(View list) {
    const Representation& cell = types_.representation(
        types_.represent_constructor(list.held, types_.name(list.held).constructors[1]).argument);
    return node(Described::List, layout(cell.fields), cell.offsets[1], in_leaves(operand(list, 0)));
  }

  // The datatype that a signature hides says how a value is held. The signature says what type its
  // argument has, which may be abstract there.
  std::string describe_datatype(View view) {
    core::TypeId datatype = view.shown;
    while (core_.types.names[shown_[datatype].name].kind == TyNameKind::Sealed) {
      datatype = expand(datatype, core_.types.names[shown_[datatype].name].hidden);
    }
    std::string nullary;
    std::string unary;
    for (const core::ConId id : types_.name(view.held).constructors) {
      const core::Con& con = core_.types.constructors[id];
      core::TypeId specified = kNone<core::TypeId>;
      if (datatype != view.shown && visibility_.specified_type) {
        specified = visibility_.specified_type(shown_[view.shown].name, con.name);
        if (specified == kNone<core::TypeId>) return node(Described::Text, "-");
      }
      if (con.argument == kNone<core::TypeId>) {
        nullary += fmt::format(" {}", symbols_.text(con.name));
        continue;
      }
      const core::TypeId shown = specified == kNone<core::TypeId>
                                     ? expand(datatype, con.argument)
                                     : specified_argument(specified, view);
      const ConRep held = types_.represent_constructor(view.held, id);
      const bool is_pair = is_tuple(shown_[shown]) && shown_[shown].operands.size() == 2;
      unary += fmt::format(" {} {} {}", symbols_.text(con.name),
                           is_pair && visibility_.fixity ? visibility_.fixity(con.name) : 0,
                           held.kind == ConKind::Boxed ? number_of({shown, held.argument}, true)
                                                       : in_leaves({shown, held.argument}));
    }
    return node(Described::Datatype, types_.representation(view.held).discriminator,
                types_.shape(types_[view.held].name).nullary) +
           nullary + unary;
  }

  core::TypeId specified_argument(core::TypeId constructor_type, View sealed) {
    const core::Type& arrow = core_.types[constructor_type];
    std::vector<core::TyVarId> parameters;
    for (const core::TypeId each : core_.types[arrow.operands[1]].operands)
      parameters.push_back(core_.types[each].variable);
    return instance(arrow.operands[0], parameters, shown_[sealed.shown].operands);
  }

  const core::Program& core_;
  const Symbols& symbols_;
  Types& types_;
  const Visibility& visibility_;
  core::Types shown_;
  std::map<Type, core::TypeId> copies_;
  std::map<std::pair<core::TypeId, bool>, std::size_t> numbers_;
  std::vector<Subject> pending_;
};

}  // namespace

std::string describe(const core::Program& core, const Symbols& symbols, Types& types, Holder holder,
                     std::size_t most_nodes, const Visibility& visibility) {
  return Describer(core, symbols, types, visibility).run(holder, most_nodes);
}

}  // namespace simile::mono
