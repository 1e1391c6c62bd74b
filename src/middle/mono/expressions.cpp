#include "middle/mono/expressions.h"

#include <algorithm>

#include "middle/mono/applications.h"
#include "middle/mono/declarations.h"
#include "middle/mono/lists.h"

namespace simile::mono {
namespace {

namespace exp = core::exp;

bool is_control(const core::Exp& source) {
  const auto& node = source.node;
  return std::holds_alternative<exp::Case>(node) || std::holds_alternative<exp::If>(node) ||
         std::holds_alternative<exp::AndAlso>(node) || std::holds_alternative<exp::OrElse>(node) ||
         std::holds_alternative<exp::Sequence>(node) || std::holds_alternative<exp::Let>(node) ||
         std::holds_alternative<exp::Raise>(node) || std::holds_alternative<exp::Handle>(node);
}

std::vector<Leaves> values(Context& cx, std::span<const core::ExpId> ids) {
  std::vector<Leaves> all;
  all.reserve(ids.size());
  for (const core::ExpId id : ids) all.push_back(value(cx, id));
  return all;
}

Leaves list(Context& cx, std::span<const core::ExpId> elements, Type type) {
  ListMaker maker(cx.emitter, type);
  for (const core::ExpId element : elements) maker.add(value(cx, element));
  return maker.finish();
}

void deliver_leaves(Context& cx, const Leaves& leaves, Destination destination) {
  if (destination == kReturn) return cx.code().return_values(leaves);
  cx.code().jump(destination, leaves);
}

void condition(Context& cx, core::ExpId id, Label if_true, Label if_false);

// Tests all but the last operand, going to `stop` at the first that is `stops_on`.
void test_chain(Context& cx, std::span<const core::ExpId> operands, bool stops_on, Label stop) {
  for (const core::ExpId operand : operands.first(operands.size() - 1)) {
    const Label next = cx.code().new_label();
    condition(cx, operand, stops_on ? stop : next, stops_on ? next : stop);
    cx.code().begin(next);
  }
}

void condition(Context& cx, core::ExpId id, Label if_true, Label if_false) {
  if (!cx.code().is_open()) return;
  const auto& node = cx.core.exps[id].node;
  if (const auto* all = std::get_if<exp::AndAlso>(&node)) {
    test_chain(cx, all->operands, false, if_false);
    condition(cx, all->operands.back(), if_true, if_false);
  } else if (const auto* any = std::get_if<exp::OrElse>(&node)) {
    test_chain(cx, any->operands, true, if_true);
    condition(cx, any->operands.back(), if_true, if_false);
  } else {
    cx.code().branch(value(cx, id)[0], if_true, if_false);
  }
}

void deliver_if(Context& cx, const exp::If& ladder, Destination destination) {
  for (const exp::Arm& arm : ladder.arms) {
    const Label yes = cx.code().new_label();
    const Label no = cx.code().new_label();
    condition(cx, arm.condition, yes, no);
    if (cx.code().begin(yes)) deliver(cx, arm.body, destination);
    if (!cx.code().begin(no)) return;
  }
  deliver(cx, ladder.otherwise, destination);
}

void deliver_chain(Context& cx, std::span<const core::ExpId> operands, bool stops_on,
                   Destination destination) {
  const Label stop = cx.code().new_label();
  test_chain(cx, operands, stops_on, stop);
  deliver(cx, operands.back(), destination);
  if (cx.code().begin(stop)) deliver_leaves(cx, cx.program.boolean(stops_on), destination);
}

void deliver_handle(Context& cx, const exp::Handle& handle, Destination destination) {
  const Label raised = cx.code().new_label();
  const Label outer = std::exchange(cx.code().handler, raised);
  const Leaves result = value(cx, handle.body);
  cx.code().handler = outer;
  deliver_leaves(cx, result, destination);
  Values exception;
  if (!cx.code().begin(raised, &exception)) return;
  const Typed subject{exception[0], cx.types.of(cx.core.pats[handle.rules[0].pats[0]].type)};
  const auto body = [&](const core::Rule& rule) {
    cx.handlers.in_rule(rule, exception[0], [&] { deliver(cx, rule.body, destination); });
  };
  match(cx, std::span(&subject, 1), handle.rules, exception[0], body, /*is_handler=*/true);
}

void loop(Context& cx, const exp::While& loop) {
  const Label head = cx.code().new_label();
  const Label body = cx.code().new_label();
  const Label done = cx.code().new_label();
  cx.code().jump(head);
  cx.code().begin_loop(head);
  condition(cx, loop.condition, body, done);
  if (cx.code().begin(body)) {
    value(cx, loop.body);
    cx.code().jump(head);
  }
  cx.code().begin(done);
}

}  // namespace

Leaves value(Context& cx, core::ExpId id) {
  const core::Exp& source = cx.core.exps[id];
  const auto& node = source.node;
  if (std::holds_alternative<exp::Apply>(node)) return application(cx, id, /*is_tail=*/false);
  const Type type = cx.types.of(source.type);
  if (const auto* literal = std::get_if<core::Literal>(&node))
    return cx.emitter.literal(literal->text, type);
  if (const auto* record = std::get_if<exp::Record>(&node)) {
    Values fields;
    record_fields(cx, *record, type, fields);
    return cx.emitter.assemble(type, fields);
  }
  if (const auto* items = std::get_if<exp::List>(&node)) return list(cx, items->elements, type);
  if (const auto* vector = std::get_if<exp::Vector>(&node))
    return cx.emitter.vector(type, values(cx, vector->elements));
  if (const auto* repeat = std::get_if<exp::While>(&node)) {
    loop(cx, *repeat);
    return {};
  }
  if (!is_control(source)) return as_value(cx, callee(cx, id));
  const Label done = cx.code().new_label();
  deliver(cx, id, done);
  return cx.emitter.join(done, type);
}

void record_fields(Context& cx, const exp::Record& record, Type type, Values& fields) {
  const Representation& held = cx.types.representation(type);
  const std::size_t base = fields.size();
  fields.resize(base + held.fields.size());
  std::size_t next = 0;
  for (const exp::Field& field : record.fields) {
    const std::size_t position = cx.types.position_of(field.label, type, next);
    std::ranges::copy(value(cx, field.exp), fields.data() + base + held.offsets[position]);
    next = position + 1;
  }
}

void deliver(Context& cx, core::ExpId id, Destination destination) {
  if (!cx.code().is_open()) return;
  const core::Exp& source = cx.core.exps[id];
  const auto& node = source.node;
  cx.code().position = source.span.begin;
  if (std::holds_alternative<exp::Apply>(node) && destination == kReturn) {
    application(cx, id, /*is_tail=*/true);
  } else if (!is_control(source)) {
    deliver_leaves(cx, value(cx, id), destination);
  } else if (const auto* choice = std::get_if<exp::Case>(&node)) {
    const Typed subject{value(cx, choice->subject), cx.type_of(choice->subject)};
    cx.code().position = source.span.begin;
    match(cx, std::span(&subject, 1), choice->rules, cx.emitter.failures.match,
          [&](const core::Rule& rule) { deliver(cx, rule.body, destination); });
  } else if (const auto* ladder = std::get_if<exp::If>(&node)) {
    deliver_if(cx, *ladder, destination);
  } else if (const auto* let = std::get_if<exp::Let>(&node)) {
    for (const core::DecId dec : let->decs) {
      if (cx.code().is_open()) declaration(cx, dec);
    }
    deliver(cx, let->body, destination);
  } else if (const auto* sequence = std::get_if<exp::Sequence>(&node)) {
    for (const core::ExpId step : sequence->steps.first(sequence->steps.size() - 1))
      value(cx, step);
    deliver(cx, sequence->steps.back(), destination);
  } else if (const auto* all = std::get_if<exp::AndAlso>(&node)) {
    deliver_chain(cx, all->operands, false, destination);
  } else if (const auto* any = std::get_if<exp::OrElse>(&node)) {
    deliver_chain(cx, any->operands, true, destination);
  } else if (const auto* raise = std::get_if<exp::Raise>(&node)) {
    const Value exception = value(cx, raise->exception)[0];
    cx.code().position = source.span.begin;
    cx.handlers.raise(exception, cx.core.exps[raise->exception]);
  } else {
    deliver_handle(cx, std::get<exp::Handle>(node), destination);
  }
}

}  // namespace simile::mono
