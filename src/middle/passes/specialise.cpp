#include "middle/passes/specialise.h"

#include <algorithm>

#include "middle/passes/inline.h"
#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::int64_t kFreeBudget = 10'000;
constexpr int kMaxNesting = 3;  // Of closures within closures.
constexpr std::size_t kMaxExtraParams = 8;
constexpr std::uint32_t kMaxSize = 250;      // Of a function that has other uses.
constexpr std::uint32_t kMaxGeneration = 4;  // Of specialisations that lead to others.

// What is known of some arguments, as a prefix code: a Part, and then the numbers that it lists.
enum Part : std::uint32_t {
  kUnknown,
  kConstant,  // value
  kClosure,   // function, type, count, parts
  kRecord,    // layout, type, count, parts
};

struct Description {
  std::vector<std::uint32_t> code;
  Values unknown;
  Types unknown_types;  // As declared, since other callers will share the new version.
};

class Describer {
 public:
  Describer(const Builder& caller, bool takes_any_constant)
      : caller_(caller), takes_any_constant_(takes_any_constant) {}

  // False, having described it as unknown, if nothing useful is known of the value.
  bool describe(Value value, Type declared, int nesting, Description& out) const {
    const Program& program = caller_.program();
    const Shape shape = shape_of(program, caller_.body(), value);
    const bool is_closure = shape.function != kNone<FunctionId>;
    if (is_constant(value) && (is_closure || takes_any_constant_)) {
      out.code.insert(out.code.end(), {kConstant, index_of(value)});
      return true;
    }
    const bool is_record = shape.layout != kNone<LayoutId> &&
                           program.classes[program[shape.layout].object].kind == ClassKind::Record;
    if (nesting < kMaxNesting && (is_closure || (is_record && nesting == 0)) &&
        shape.fields.size() <= kMaxExtraParams) {
      Description inner{{is_closure ? kClosure : kRecord,
                         is_closure ? index_of(shape.function) : index_of(shape.layout),
                         caller_.type_of(value).bits(),
                         static_cast<std::uint32_t>(shape.fields.size())}};
      bool is_useful = is_closure;
      for (std::size_t i = 0; i < shape.fields.size(); ++i) {
        const Type field = is_closure
                               ? program.functions[shape.function].body.instrs[id_at<Value>(i)].type
                               : program[shape.layout].fields[i];
        is_useful |=
            describe(shape.fields[i], field, nesting + 1, inner) &&
            shape_of(program, caller_.body(), shape.fields[i]).function != kNone<FunctionId>;
      }
      if (is_useful && inner.unknown.size() <= kMaxExtraParams) {
        out.code.insert(out.code.end(), inner.code.begin(), inner.code.end());
        out.unknown.insert(out.unknown.end(), inner.unknown.begin(), inner.unknown.end());
        out.unknown_types.insert(out.unknown_types.end(), inner.unknown_types.begin(),
                                 inner.unknown_types.end());
        return true;
      }
    }
    return leave_unknown(value, declared, out);
  }

  static bool leave_unknown(Value value, Type declared, Description& out) {
    out.code.push_back(kUnknown);
    out.unknown.push_back(value);
    out.unknown_types.push_back(declared);
    return false;
  }

 private:
  const Builder& caller_;
  bool takes_any_constant_;
};

// Makes the value that the front of `parts` describes, from the front of `params`.
Value rebuild(Builder& code, std::span<const std::uint32_t>& parts,
              std::span<const Value>& params) {
  const auto take = [](auto& items) { return std::exchange(items, items.subspan(1))[0]; };
  const std::uint32_t part = take(parts);
  if (part == kUnknown) return take(params);
  const std::uint32_t ref = take(parts);
  if (part == kConstant) return id_at<Value>(ref);
  const Type type = Type::from_bits(take(parts));
  Values fields(take(parts));
  for (Value& field : fields) field = rebuild(code, parts, params);
  return code.emit({.op = part == kClosure ? Op::Closure : Op::New, .type = type, .ref = ref},
                   fields);
}

// Empty if nothing useful is known of the arguments.
Description describe_call(Workspace& work, FunctionId callee, const Builder& caller,
                          const Values& operands, bool takes_any_constant) {
  const Summary& summary = work.summary(callee);
  const Body& body = work.program.functions[callee].body;
  Description description{{index_of(callee)}};
  bool is_useful = false;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Type declared = body.instrs[id_at<Value>(i)].type;
    if (summary.invariant.contains(i) && (takes_any_constant || summary.applied.contains(i))) {
      is_useful |=
          Describer(caller, takes_any_constant).describe(operands[i], declared, 0, description);
    } else {
      Describer::leave_unknown(operands[i], declared, description);
    }
  }
  return is_useful ? description : Description{};
}

// `given` is how many of the callee's arguments the description covers.
FunctionId make_version(Workspace& work, FunctionId callee, const Description& description,
                        std::size_t given, std::uint8_t generation) {
  Program& program = work.program;
  const Function& source = program.functions[callee];
  Types types = description.unknown_types;
  for (std::size_t i = given; i < source.body.params().size(); ++i)
    types.push_back(source.body.instrs[id_at<Value>(i)].type);
  Builder code(program, types, 2 * std::size_t{source.body.instrs.size()});
  const Values params = code.params();
  std::span<const Value> rest = params;
  std::span<const std::uint32_t> parts = std::span(description.code).subspan(1);
  Values arguments;
  while (!parts.empty()) arguments.push_back(rebuild(code, parts, rest));
  arguments.insert(arguments.end(), rest.begin(), rest.end());

  // Until its body is made, it is one that calls the general version.
  Builder stand_in = code;
  stand_in.tail_call(callee, arguments);
  const FunctionId special =
      program.functions.add({source.name, source.results, stand_in.finish(), source.position});
  work.specialisations.by_description.emplace(description.code, special);
  work.state(special).generation = generation;
  ++work.state(special).readers;
  inline_into(work, code, special, callee, std::move(arguments));
  --work.state(special).readers;
  work.install(special, code.finish());
  work.install(special, tidy(program, program.functions[special]));
  if (work.summary(special).is_recursive) work.wanted.push_back(special);
  return special;
}

}  // namespace

void Specialisations::begin_unit(const Program& program, IdRange<FunctionId> unit) {
  budget = kFreeBudget;
  for (const FunctionId id : unit) budget += program.functions[id].body.instrs.size() / 4;
}

FunctionId specialise(Workspace& work, FunctionId callee, FunctionId caller_id,
                      const Builder& caller, Values& operands, bool is_only_use) {
  const auto could_matter = [&](Value value) {
    return is_constant(value) || !shape_of(work.program, caller.body(), value).fields.empty();
  };
  // Once closures are records, `propagate` does this work.
  if (work.has_records_for_closures() || std::ranges::none_of(operands, could_matter) ||
      work.options.skips("specialise") || !work.summary(callee).may_return)
    return callee;

  const Workspace::Running running(work, "specialise");
  Specialisations& made = work.specialisations;
  // A recursive call in a new version must find that version, however it was described.
  Description description = describe_call(work, callee, caller, operands, true);
  if (!is_only_use && !made.by_description.contains(description.code))
    description = describe_call(work, callee, caller, operands, false);
  if (description.code.empty()) return callee;
  const auto known = made.by_description.find(description.code);
  if (known != made.by_description.end()) {
    operands = description.unknown;
    return known->second;
  }
  const std::uint32_t size = work.summary(callee).size;
  const std::uint8_t generation =
      std::max(work.state(caller_id).generation, work.state(callee).generation) + 1;
  const bool is_affordable = is_only_use || (size <= kMaxSize && made.budget >= size);
  if (!is_affordable || generation > kMaxGeneration || work.state(callee).stage == Stage::Active)
    return callee;
  if (!is_only_use) made.budget -= size;
  const std::size_t given = std::exchange(operands, description.unknown).size();
  return make_version(work, callee, description, given, generation);
}

}  // namespace simile::ssa
