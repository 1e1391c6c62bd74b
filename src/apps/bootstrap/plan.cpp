#include "apps/bootstrap/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "apps/bootstrap/chain.h"
#include "support/process.h"

namespace simile::bootstrap {
namespace {

// Stages 2 and 3 agree if the first compiler gave the source its intended meaning. If it gave
// another, with wider integers for instance, stage 2 may be odd, but should still be right.
constexpr int kUsualLastStage = 3;
constexpr int kLastStage = 4;

class Planner {
 public:
  Planner(const Recipe& recipe, const Surroundings& surroundings)
      : recipe_(recipe), placeholders_(recipe.folder), chain_(recipe, placeholders_, plan_) {
    using enum Piece::Kind;
    placeholders_.bind("simile",
                       {{{.kind = File, .text = surroundings.simile, .binary = "simile"}}});
    for (const NamedPath& path : recipe.paths) {
      const auto given = surroundings.paths.find(path.name.value);
      const Piece piece = given == surroundings.paths.end()
                              ? Piece{Unset, path.name.value, path.name.span}
                              : Piece{File, given->second, path.name.span};
      placeholders_.bind(path.name.value, {{piece}});
    }
    for (const Task& task : recipe.tasks) waiting_.push_back(&task);
  }

  Plan plan() {
    leave_out_absent_programs();
    add_ready_tasks();
    for (const Goal& goal : recipe_.goals) {
      add_goal(goal);
      add_ready_tasks();
    }
    if (!waiting_.empty()) {
      const Text& name = waiting_[0]->name;
      reject(name.span, "the task " + quote(name.value) + " waits for a circle of tasks");
    }
    for (const Program& program : recipe_.programs) {
      for (const Texts& paths : {program.paths, program.depends}) {
        std::ranges::copy(placeholders_.files(paths), std::back_inserter(plan_.program_files));
      }
    }
    int number = 0;
    for (Step& step : plan_.steps) step.number = step.is_spare ? 0 : ++number;
    return std::move(plan_);
  }

 private:
  void leave_out_absent_programs() {
    for (const ProgramId id : recipe_.programs.ids()) {
      const Program& program = recipe_.programs[id];
      if (!program.is_optional) continue;
      const Words files = chain_.source(id, program.written_in[0].value).files;
      if (std::ranges::all_of(files, [](const Word& file) { return is_present(file[0]); }))
        continue;
      chain_.leave_out(id);
      plan_.left_out.push_back(program.name.value);
    }
  }

  void add_ready_tasks() {
    const Bindings output = {{"output", {{{.kind = Piece::Kind::Output}}}}};
    const auto is_ready = [&](const Task* task) {
      return placeholders_.can_fill(task->command, output) && placeholders_.can_fill(task->uses);
    };
    for (auto ready = std::ranges::find_if(waiting_, is_ready); ready != waiting_.end();
         ready = std::ranges::find_if(waiting_, is_ready)) {
      const Task& task = **ready;
      waiting_.erase(ready);
      const std::string& name = task.name.value;
      Action action = {.kind = Action::Kind::Task,
                       .name = name,
                       .output_path = name,
                       .command = placeholders_.command(task.command, output),
                       .also_reads = placeholders_.executables(task.uses),
                       .prints_output = count_mentions(task.command, "output") == 0};
      const std::string title = task.about.empty() ? name : name + ": " + task.about;
      placeholders_.bind(name, {product_of(add_step(plan_, {title, std::move(action)}))});
    }
  }

  // Returns a seed for each route. A goal without `by` has one route, with no seed.
  std::vector<std::optional<Seed>> seeds_of(const Goal& goal) const {
    if (goal.by.empty()) return {std::nullopt};
    std::vector<std::optional<Seed>> seeds;
    for (const Seed& seed : goal.by) {
      if (!chain_.is_left_out(seed.program)) seeds.emplace_back(seed);
    }
    if (seeds.empty()) reject(goal.by[0].span, "no program that `by` names is at hand");
    return seeds;
  }

  // A link, such as Simile's own `mlton`, can make one binary look like two.
  void warn_of_disguised_seeds(const Goal& goal) {
    std::vector<std::pair<std::string, std::filesystem::path>> earlier;
    for (const Seed& seed : goal.by) {
      const Program& program = recipe_.programs[seed.program];
      if (!program.is_binary || chain_.is_left_out(seed.program)) continue;
      const Piece file = chain_.source(seed.program, program.written_in[0].value).files[0][0];
      if (file.kind != Piece::Kind::File && file.kind != Piece::Kind::Installed) continue;
      const std::filesystem::path path = find_on_path(file.text).value_or(file.text);
      for (const auto& [name, other] : earlier) {
        if (std::error_code ignored; other == path || !equivalent(other, path, ignored)) continue;
        plan_.warnings.push_back(
            fmt::format("{} is the same file as {}, so their routes are not diverse",
                        program.name.value, name));
      }
      earlier.emplace_back(program.name.value, path);
    }
  }

  void add_goal(const Goal& goal) {
    Outcome outcome = {goal.name.value};
    const Chain before = chain_;
    for (const std::optional<Seed>& seed : seeds_of(goal)) {
      const std::string name = seed ? recipe_.programs[seed->program].name.value : "step";
      Chain chain = before;
      chain.begin_route(goal.name.value + '.' + name, seed ? seed->span : goal.name.span);
      const std::uint32_t first_step = plan_.steps.size();
      const Artifact result = add_route(chain, goal, seed);
      Route route = {name, {first_step, plan_.steps.size()}, trusted_by(plan_, result.files)};
      for (const StepId step : route.steps) {
        route.trusted.insert(plan_.steps[step].trusted.begin(), plan_.steps[step].trusted.end());
      }
      plan_.trusted.insert(route.trusted.begin(), route.trusted.end());
      if (outcome.routes.empty()) {
        outcome.result = result;
        chain_ = chain;
        chain_.keep(result);
      } else if (goal.fixed_point || !goal.is_run()) {
        compare_routes({"the route from " + outcome.routes[0].name, outcome.result.files[0]},
                       {"the route from " + name, result.files[0]});
      }
      outcome.routes.push_back(std::move(route));
    }
    warn_of_disguised_seeds(goal);
    placeholders_.bind(goal.name.value, outcome.result.files);
    plan_.outcomes.push_back(std::move(outcome));
  }

  void compare_routes(const Comparison::Side& first, const Comparison::Side& second) {
    add_step(plan_, {fmt::format("compare {} with {}", first.label, second.label),
                     Comparison{Comparison::Kind::Routes, {first, second}}});
  }

  Artifact add_route(Chain& chain, const Goal& goal, const std::optional<Seed>& seed) {
    // The seed either compiles the program once, or interprets it.
    Stack begun = {chain.source(goal.program, language_for(chain, goal, seed))};
    if (seed) {
      const Stack tool = chain.start_tool(seed->program);
      if (recipe_.programs[seed->program].role == Role::Compiler) {
        begun = {chain.compile(begun[0], tool, goal.fixed_point ? 1 : 0)};
      } else {
        begun.insert(begun.end(), tool.begin(), tool.end());
      }
    }
    if (goal.fixed_point) begun = {add_stages(chain, begun)};
    if (goal.language && goal.language->value != begun[0].language) {
      begun = {chain.translate(begun[0], *goal.language)};
    }
    const Artifact translated = begun[0];
    const bool is_finished = goal.language || goal.fixed_point;
    if (begun.size() == 1 && (goal.is_run() || !is_finished)) begun = chain.start(begun[0]);
    if (goal.is_run()) add_run(chain, goal, begun);
    return is_finished ? translated : begun[0];
  }

  // Which of a polyglot's languages the route takes it in.
  std::string language_for(const Chain& chain, const Goal& goal,
                           const std::optional<Seed>& seed) const {
    std::vector<std::string> languages;
    for (const Text& language : recipe_.programs[goal.program].written_in) {
      if (seed && !recipe_.programs[seed->program].can_take(language.value)) continue;
      languages.push_back(language.value);
    }
    return chain.reduction(goal.fixed_point ? std::nullopt : goal.language).nearest(languages);
  }

  // Compiles the compiler with itself, from `begun` on, and returns the last stage.
  Artifact add_stages(Chain& chain, const Stack& begun) {
    const ProgramId id = begun[0].program;
    const Program& compiler = recipe_.programs[id];
    const auto own = std::ranges::find_if(compiler.written_in, [&](const Text& language) {
      return compiler.can_take(language.value);
    });
    const Artifact source = chain.source(id, own->value);
    Stack running = begun.size() == 1 ? chain.start(begun[0], 1) : begun;
    Artifact last = begun[0].stage == 0 ? running[0] : begun[0];
    Comparison stages = {Comparison::Kind::FixedPoint};
    for (;;) {
      if (last.stage > 0)
        stages.sides.push_back({fmt::format("stage {}", last.stage), last.files[0]});
      if (last.stage == kLastStage) break;
      const std::uint32_t first_step = plan_.steps.size();
      if (last.stage > running[0].stage) running = chain.start(last);
      chain.keep(running[0]);
      last = chain.compile(source, running, last.stage + 1);
      for (const StepId step : IdRange<StepId>{first_step, plan_.steps.size()}) {
        plan_.steps[step].is_spare = last.stage > kUsualLastStage;
      }
    }
    add_step(plan_, {"check that " + compiler.name.value + " has reached its fixed point", stages});
    last.stage = 0;  // It is the fixed point, whichever stage reaches that.
    return last;
  }

  void add_run(Chain& chain, const Goal& goal, const Stack& running) {
    const std::string& name = recipe_.programs[goal.program].name.value;
    Comparison printed = {Comparison::Kind::Printed,
                          {{"what " + name + " printed",
                            chain.run(running, placeholders_.arguments(goal.arguments))}}};
    if (goal.prints) {
      printed.text = goal.prints->value;
    } else {
      printed.sides.push_back(
          {goal.prints_file->value, placeholders_.files({*goal.prints_file})[0]});
    }
    add_step(plan_, {"check what " + name + " prints", std::move(printed)});
  }

  const Recipe& recipe_;
  Plan plan_;
  Placeholders placeholders_;
  Chain chain_;  // With what the goals so far have built.
  std::vector<const Task*> waiting_;
};

}  // namespace

Plan make_plan(const Recipe& recipe, const Surroundings& surroundings) {
  return Planner(recipe, surroundings).plan();
}

}  // namespace simile::bootstrap
