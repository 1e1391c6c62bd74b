// Puts the contents of a ref in the record that holds it, where each such record is made with a ref
// of its own, and the ref is only ever read and written through the record.
#include <algorithm>
#include <map>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

struct FlatRecord {
  // By field: the layout of a ref that is still to be flattened, or kNone.
  std::vector<LayoutId> cells;
  std::vector<std::uint16_t> first_fields;  // Where each field starts in the new layouts.
  LayoutId fixed{};                         // For reading what cannot change.
  LayoutId changing{};

  bool flattens(std::size_t field) const { return cells[field] != kNone<LayoutId>; }
};
using FlatRecords = std::map<LayoutId, FlatRecord>;

// The record that the instruction makes or takes a field of, or null.
template <class Records>
auto* record_of(Records& records, const Instr& instr) {
  const bool names_one = instr.op == Op::New || instr.op == Op::Field;
  const auto found = names_one ? records.find(instr.layout()) : records.end();
  return found == records.end() ? nullptr : &found->second;
}

// The Field that gives the ref which a Load or a Store works on, if that ref is to be flattened.
const Instr* flattened_ref_of(const Body& body, const FlatRecords& records, const Instr& access) {
  if ((access.op != Op::Load && access.op != Op::Store) || is_constant(body.operands(access)[0]))
    return nullptr;
  const Instr& source = body.instrs[body.operands(access)[0]];
  const FlatRecord* const record = source.op == Op::Field ? record_of(records, source) : nullptr;
  return record != nullptr && record->flattens(source.field) ? &source : nullptr;
}

// What takes the place of one of the record's fields.
std::span<const Type> flat_fields(const Program& program, LayoutId id, const FlatRecord& record,
                                  std::size_t field) {
  return record.flattens(field) ? program[record.cells[field]].fields
                                : program[id].fields.subspan(field, 1);
}

// The runtime shows an exception by a description of the layouts that `mono` chose.
std::vector<bool> classes_in_exceptions(const Program& program) {
  std::multimap<ClassId, ClassId> leads_to;
  for (const ClassId id : program.classes.ids()) leads_to.emplace(program.classes[id].parent, id);
  for (const LayoutId id : IdRange<LayoutId>{0, program.layout_count()}) {
    for (const Type field : program[id].fields)
      leads_to.emplace(program[id].object, field.object());
  }
  std::vector<bool> is_shown(program.classes.ids().size());
  for (std::vector<ClassId> pending{ClassId::Exception}; !pending.empty();) {
    const ClassId id = pending.back();
    pending.pop_back();
    if (is_shown[index_of(id)] || id == ClassId::Any ||
        program.classes[id].kind == ClassKind::Closure)
      continue;
    is_shown[index_of(id)] = true;
    const auto [first, last] = leads_to.equal_range(id);
    for (auto edge = first; edge != last; ++edge) pending.push_back(edge->second);
  }
  return is_shown;
}

// Each record that holds refs, and whose class is seen through no other layout.
FlatRecords find_candidates(const Program& program) {
  const IdRange<LayoutId> layouts{0, program.layout_count()};
  Store<ClassId, std::uint32_t> views(program.classes.ids().size());
  Store<ClassId, LayoutId> cells(views.size(), kNone<LayoutId>);
  for (const LayoutId id : layouts) {
    const ClassId object = program[id].object;
    ++views[object];
    if (const ClassId other = program.classes[object].serves_as; other != ClassId::None)
      views[object] = views[other] = 2;
    if (program.classes[object].kind == ClassKind::Cell && program[id].is_mutable)
      cells[object] = id;
  }
  FlatRecords records;
  for (const LayoutId id : layouts) {
    const Layout& layout = program[id];
    const ClassKind kind = program.classes[layout.object].kind;
    if (views[layout.object] != 1 || (kind != ClassKind::Record && kind != ClassKind::Constructor))
      continue;
    const auto cell_of = [&](Type field) {
      return field.may_be_immediate() ? kNone<LayoutId> : cells[field.object()];
    };
    if (std::ranges::all_of(layout.fields,
                            [&](Type field) { return cell_of(field) == kNone<LayoutId>; }))
      continue;
    std::ranges::transform(layout.fields, std::back_inserter(records[id].cells), cell_of);
  }
  if (records.empty()) return records;
  const std::vector<bool> is_shown = classes_in_exceptions(program);
  std::erase_if(records, [&](const auto& record) {
    return is_shown[index_of(program[record.first].object)];
  });
  for (std::uint32_t i = 0; i < program.constant_count(); ++i)
    records.erase(program.constant(Program::constant_at(i)).layout);
  return records;
}

bool mentions(const Body& body, const FlatRecords& records) {
  return std::ranges::any_of(
      body.instrs, [&](const Instr& instr) { return record_of(records, instr) != nullptr; });
}

// A ref stays an object if something else may hold it, or if it may go into several records.
void rule_out_shared(const Body& body, FlatRecords& records) {
  Store<Value, std::uint32_t> uses(body.instrs.size());
  Store<Value, bool> escapes(body.instrs.size());
  for (const Instr& instr : body.instrs) {
    const std::span<const Value> operands = body.operands(instr);
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (is_constant(operands[i])) continue;
      ++uses[operands[i]];
      if (i > 0 || (instr.op != Op::Load && instr.op != Op::Store)) escapes[operands[i]] = true;
    }
  }
  const Store<Value, BlockId> homes = blocks_of(body);
  const Loops loops(body, Cfg(body));
  for (const Value value : body.instrs.ids()) {
    const Instr& instr = body.instrs[value];
    FlatRecord* const record = record_of(records, instr);
    if (record == nullptr) continue;
    if (instr.op == Op::Field && escapes[value]) record->cells[instr.field] = kNone<LayoutId>;
    for (std::size_t i = 0; instr.op == Op::New && i < instr.operand_count; ++i) {
      const Value cell = body.operands(instr)[i];
      const bool is_own = !is_constant(cell) && body.instrs[cell].op == Op::New &&
                          uses[cell] == 1 &&
                          loops.loop_of(homes[cell]) == loops.loop_of(homes[value]);
      if (!is_own) record->cells[i] = kNone<LayoutId>;
    }
  }
}

// Whether the record's other fields can lead to any amount of data.
bool has_large_siblings(const Program& program, LayoutId id, const FlatRecord& record,
                        std::size_t field) {
  for (std::size_t i = 0; i < record.cells.size(); ++i) {
    if (i != field && std::ranges::any_of(flat_fields(program, id, record, i), &Type::is_pointer))
      return true;
  }
  return false;
}

// A flattened ref keeps its whole record alive. That is safe for space if the record is needed
// anyway after the last call or loop that comes before the ref's use.
void rule_out_outliving(const Program& program, const Body& body, FlatRecords& records) {
  constexpr std::size_t kMostUsersTried = 32;
  const Cfg cfg(body);
  const Store<Value, BlockId> homes = blocks_of(body);
  const auto object_of = [&](Value value) {
    while (has(body.instrs[value].op, kRetypes) && !is_constant(body.operands(value)[0]))
      value = body.operands(value)[0];
    return value;
  };
  Store<Value, Values> users(body.instrs.size());
  for (const Value user : body.instrs.ids()) {
    for (const Value operand : body.operands(user)) {
      if (!is_constant(operand) && body.instrs[operand].type.is_pointer())
        users[object_of(operand)].push_back(user);
    }
  }
  const auto is_needed = [&](Value record, Value pause, BlockId block) {
    const std::span<const Value> later(std::ranges::upper_bound(users[record], pause),
                                       users[record].end());
    return std::ranges::any_of(
        later.first(std::min(later.size(), kMostUsersTried)), [&](Value user) {
          return cfg.dominates(block, homes[user]) || cfg.dominates(homes[user], block);
        });
  };
  Value pause{};  // The latest call, or start of a loop.
  for (const Value user : body.instrs.ids()) {
    const Instr& instr = body.instrs[user];
    if (has(instr.op, kCalls) ||
        (index_of(user) == body.blocks[homes[user]].first && cfg.is_loop_header(homes[user])))
      pause = user;
    const Instr* const ref = flattened_ref_of(body, records, instr);
    if (ref == nullptr || pause <= body.operands(instr)[0]) continue;
    FlatRecord& record = records.at(ref->layout());
    if (has_large_siblings(program, ref->layout(), record, ref->field) &&
        !is_needed(object_of(body.operands(*ref)[0]), pause, homes[user]))
      record.cells[ref->field] = kNone<LayoutId>;
  }
}

// Whether any of its refs are left to flatten, and a layout can hold all of their contents.
bool can_flatten(const Program& program, LayoutId id, const FlatRecord& record) {
  bool any = false;
  std::size_t size = 0;
  for (std::size_t i = 0; i < record.cells.size(); ++i) {
    any |= record.flattens(i);
    size += flat_fields(program, id, record, i).size();
  }
  return any && size <= Layout::kMaxFields;
}

void lay_out(Program& program, LayoutId id, FlatRecord& record) {
  Layout layout = program[id];
  Types fields;
  for (std::size_t i = 0; i < layout.fields.size(); ++i) {
    record.first_fields.push_back(fields.size());
    std::ranges::copy(flat_fields(program, id, record, i), std::back_inserter(fields));
  }
  layout.fields = fields;
  record.fixed = program.intern(layout);
  record.changing = program.as_mutable(record.fixed);
}

class Flattener final : public Copier {
 public:
  Flattener(Builder& code, const Function& function, const FlatRecords& records)
      : Copier(code, function), records_(records) {}

 private:
  // A flattened ref stands for its record.
  Value copy_instr(Value old, const Instr& instr) override {
    Instr flat = instr;
    if (const FlatRecord* const record = record_of(records_, instr)) {
      if (instr.op == Op::New) return make(*record, old_.operands(instr));
      if (record->flattens(instr.field)) return get(old_.operands(instr)[0]);
      flat.ref = index_of(record->fixed);
      flat.field = record->first_fields[instr.field];
    } else if (const Instr* const ref = flattened_ref_of(old_, records_, instr)) {
      const FlatRecord& holder = records_.at(ref->layout());
      flat.ref = index_of(holder.changing);
      flat.field += holder.first_fields[ref->field];
    }
    return Copier::copy_instr(old, flat);
  }

  Value make(const FlatRecord& record, std::span<const Value> operands) {
    Values fields;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      for (const Value each :
           record.flattens(i) ? old_.operands(operands[i]) : operands.subspan(i, 1))
        fields.push_back(get(each));
    }
    return code_.make(record.changing, fields);
  }

  const FlatRecords& records_;
};

}  // namespace

// A continuation that is resumed twice could make two records with one ref.
void flatten_refs(Workspace& work) {
  Program& program = work.program;
  FlatRecords records = program.resumes_twice ? FlatRecords() : find_candidates(program);
  std::vector<FunctionId> users;
  for (const FunctionId id : program.functions.ids()) {
    if (records.empty() || work.uses(id) == 0 || !mentions(program.functions[id].body, records))
      continue;
    users.push_back(id);
    rule_out_shared(program.functions[id].body, records);
    rule_out_outliving(program, program.functions[id].body, records);
  }
  std::erase_if(records, [&](const auto& record) {
    return !can_flatten(program, record.first, record.second);
  });
  for (auto& [id, record] : records) lay_out(program, id, record);
  for (const FunctionId id : users) {
    const Function& function = program.functions[id];
    if (!mentions(function.body, records)) continue;
    work.install(id, rewrite<Flattener>(program, function, {}, records));
    work.install(id, tidy(program, function));
  }
}

}  // namespace simile::ssa
