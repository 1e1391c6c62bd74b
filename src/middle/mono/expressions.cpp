// Expressions: for their value, towards a destination, or as a condition.
#include <algorithm>

#include "middle/mono/translator.h"

namespace simile::mono {

namespace exp = core::exp;

namespace {

bool is_control(const core::Exp& source) {
  const auto& node = source.node;
  return std::holds_alternative<exp::Case>(node) || std::holds_alternative<exp::If>(node) ||
         std::holds_alternative<exp::AndAlso>(node) || std::holds_alternative<exp::OrElse>(node) ||
         std::holds_alternative<exp::Sequence>(node) || std::holds_alternative<exp::Let>(node) ||
         std::holds_alternative<exp::Raise>(node) || std::holds_alternative<exp::Handle>(node);
}

}  // namespace

Leaves Translator::value(core::ExpId id) {
  const core::Exp& source = core_.exps[id];
  const auto& node = source.node;
  if (std::holds_alternative<exp::Apply>(node)) return application(id, /*is_tail=*/false);
  const Type type = types_.of(source.type);
  if (const auto* literal = std::get_if<core::Literal>(&node))
    return emitter_.literal(literal->text, type);
  if (const auto* record = std::get_if<exp::Record>(&node)) {
    Values fields;
    record_fields(*record, type, fields);
    return emitter_.assemble(type, fields);
  }
  if (const auto* items = std::get_if<exp::List>(&node)) return list(items->elements, type);
  if (const auto* vector = std::get_if<exp::Vector>(&node))
    return emitter_.vector(type, values(vector->elements));
  if (const auto* repeat = std::get_if<exp::While>(&node)) {
    loop(*repeat);
    return {};
  }
  if (!is_control(source)) return as_value(callee(id));
  const Label done = code().new_label();
  deliver(id, done);
  return emitter_.join(done, type);
}

std::vector<Leaves> Translator::values(std::span<const core::ExpId> ids) {
  std::vector<Leaves> all;
  all.reserve(ids.size());
  for (const core::ExpId id : ids) all.push_back(value(id));
  return all;
}

Leaves Translator::list(std::span<const core::ExpId> elements, Type type) {
  const std::vector<core::ConId>& constructors = types_.name(type).constructors;
  const std::vector<Leaves> items = values(elements);
  const ConRep cons = types_.constructor(type, constructors[1]);
  Leaves rest = emitter_.construct(type, types_.constructor(type, constructors[0]), {});
  Values fields;
  for (auto item = items.rbegin(); item != items.rend(); ++item) {
    fields.assign(item->begin(), item->end());
    fields.push_back(rest[0]);
    rest = cons.kind == ConKind::Boxed
               ? emitter_.construct(type, cons, fields)
               : emitter_.construct(type, cons, emitter_.assemble(cons.argument, fields));
  }
  return rest;
}

void Translator::record_fields(const exp::Record& record, Type type, Values& fields) {
  const Representation& held = types_.representation(type);
  const std::size_t base = fields.size();
  fields.resize(base + held.fields.size());
  std::size_t next = 0;
  for (const exp::Field& field : record.fields) {
    const std::size_t position = types_.position_of(field.label, type, next);
    std::ranges::copy(value(field.exp), fields.data() + base + held.offsets[position]);
    next = position + 1;
  }
}

void Translator::deliver(const Leaves& leaves, Destination destination) {
  if (destination == kReturn) return code().return_values(leaves);
  code().jump(destination, leaves);
}

void Translator::deliver(core::ExpId id, Destination destination) {
  if (!code().is_open()) return;
  const core::Exp& source = core_.exps[id];
  const auto& node = source.node;
  code().position = source.span.begin;
  if (std::holds_alternative<exp::Apply>(node) && destination == kReturn) {
    application(id, /*is_tail=*/true);
  } else if (!is_control(source)) {
    deliver(value(id), destination);
  } else if (const auto* choice = std::get_if<exp::Case>(&node)) {
    const Typed subject{value(choice->subject), type_of(choice->subject)};
    code().position = source.span.begin;
    match(std::span(&subject, 1), choice->rules, match_failure_,
          [&](const core::Rule& rule) { deliver(rule.body, destination); });
  } else if (const auto* ladder = std::get_if<exp::If>(&node)) {
    deliver_if(*ladder, destination);
  } else if (const auto* let = std::get_if<exp::Let>(&node)) {
    for (const core::DecId dec : let->decs) {
      if (code().is_open()) declaration(dec);
    }
    deliver(let->body, destination);
  } else if (const auto* sequence = std::get_if<exp::Sequence>(&node)) {
    for (const core::ExpId step : sequence->steps.first(sequence->steps.size() - 1)) value(step);
    deliver(sequence->steps.back(), destination);
  } else if (const auto* all = std::get_if<exp::AndAlso>(&node)) {
    deliver_chain(all->operands, false, destination);
  } else if (const auto* any = std::get_if<exp::OrElse>(&node)) {
    deliver_chain(any->operands, true, destination);
  } else if (const auto* raise = std::get_if<exp::Raise>(&node)) {
    const Value exception = value(raise->exception)[0];
    code().position = source.span.begin;
    raise_exception(exception);
  } else {
    deliver_handle(std::get<exp::Handle>(node), destination);
  }
}

void Translator::deliver_if(const exp::If& ladder, Destination destination) {
  for (const exp::Arm& arm : ladder.arms) {
    const Label yes = code().new_label();
    const Label no = code().new_label();
    condition(arm.condition, yes, no);
    if (code().begin(yes)) deliver(arm.body, destination);
    if (!code().begin(no)) return;
  }
  deliver(ladder.otherwise, destination);
}

// Tests all but the last operand, going to `stop` at the first that is `stops_on`.
void Translator::test_chain(std::span<const core::ExpId> operands, bool stops_on, Label stop) {
  for (const core::ExpId operand : operands.first(operands.size() - 1)) {
    const Label next = code().new_label();
    condition(operand, stops_on ? stop : next, stops_on ? next : stop);
    code().begin(next);
  }
}

void Translator::deliver_chain(std::span<const core::ExpId> operands, bool stops_on,
                               Destination destination) {
  const Label stop = code().new_label();
  test_chain(operands, stops_on, stop);
  deliver(operands.back(), destination);
  if (code().begin(stop)) deliver(program_.boolean(stops_on), destination);
}

void Translator::deliver_handle(const exp::Handle& handle, Destination destination) {
  const Label raised = code().new_label();
  const Label outer = std::exchange(code().handler, raised);
  const Leaves result = value(handle.body);
  code().handler = outer;
  deliver(result, destination);
  Values exception;
  if (!code().begin(raised, &exception)) return;
  const Typed subject{exception[0], types_.of(core_.pats[handle.rules[0].pats[0]].type)};
  const auto body = [&](const core::Rule& rule) {
    // Only an exception that has been given a name can be raised again, or asked about.
    const auto* name = std::get_if<core::pat::Bind>(&core_.pats[rule.pats[0]].node);
    const bool is_named = name != nullptr && is_mentioned(name->var);
    if (is_named) caught_.push_back({emitter_.function(), exception[0], note_caught(exception[0])});
    deliver(rule.body, destination);
    if (is_named) caught_.pop_back();
  };
  match(std::span(&subject, 1), handle.rules, exception[0], body, /*is_handler=*/true);
}

bool Translator::is_mentioned(core::VarId var) {
  is_mentioned_.resize(core_.vars.size());
  for (; exps_searched_ < core_.exps.size(); ++exps_searched_) {
    const core::Exp& exp = core_.exps[id_at<core::ExpId>(exps_searched_)];
    if (const auto* use = std::get_if<exp::Variable>(&exp.node)) is_mentioned_[use->var] = true;
  }
  return is_mentioned_[var];
}

// Gives the place where it was raised. The call is pure so that it leaves the ML stack untouched.
Value Translator::note_caught(Value exception) {
  return emitter_.call_runtime("simile_note_caught", Rep::W64, {exception}, /*is_pure=*/true);
}

// In `handle e => (cleanUp (); raise e)`, the exception keeps its first place.
void Translator::raise_exception(Value exception) {
  const auto caught = std::ranges::find_if(caught_, [&](const Caught& each) {
    return each.function == emitter_.function() && each.exception == exception;
  });
  if (caught == caught_.end()) return code().raise(exception);
  emitter_.call_runtime("simile_raise_from", Rep::Void, {caught->place}, /*is_pure=*/true);
  code().pass_on(exception);
}

void Translator::condition(core::ExpId id, Label if_true, Label if_false) {
  if (!code().is_open()) return;
  const auto& node = core_.exps[id].node;
  if (const auto* all = std::get_if<exp::AndAlso>(&node)) {
    test_chain(all->operands, false, if_false);
    condition(all->operands.back(), if_true, if_false);
  } else if (const auto* any = std::get_if<exp::OrElse>(&node)) {
    test_chain(any->operands, true, if_true);
    condition(any->operands.back(), if_true, if_false);
  } else {
    code().branch(value(id)[0], if_true, if_false);
  }
}

void Translator::loop(const exp::While& loop) {
  const Label head = code().new_label();
  const Label body = code().new_label();
  const Label done = code().new_label();
  code().jump(head);
  code().begin_loop(head);
  condition(loop.condition, body, done);
  if (code().begin(body)) {
    value(loop.body);
    code().jump(head);
  }
  code().begin(done);
}

}  // namespace simile::mono
