// Reads a recipe, and finds every mistake that does not depend on the plan.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "apps/bootstrap/recipe.h"
#include "apps/bootstrap/toml_table.h"

namespace simile::bootstrap {
namespace {

constexpr std::size_t kMaxRecipeBytes = std::size_t{64} << 10U;
constexpr std::size_t kMaxPrograms = 100;
constexpr std::size_t kMaxNameBytes = 60;
constexpr std::array<std::string_view, 6> kReservedNames = {"program", "input",  "output",
                                                            "recipe",  "simile", "report"};

// Names become parts of file names.
bool is_name(std::string_view text) {
  return !text.empty() && text.size() <= kMaxNameBytes && text[0] != '-' &&
         std::ranges::all_of(text, [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '+';
         });
}

Text checked_name(Text name) {
  if (is_name(name.value)) return name;
  reject(name.span, quote(name.value) + " cannot be a name",
         fmt::format("use up to {} letters, digits, `_`, `+` and `-`", kMaxNameBytes));
}

Text checked_language(Text language) {
  const auto is_control = [](unsigned char letter) { return std::iscntrl(letter) != 0; };
  if (language.value.empty() || language.value.size() > kMaxNameBytes ||
      std::ranges::any_of(language.value, is_control)) {
    reject(language.span,
           fmt::format("a language's name is one line of 1 to {} bytes", kMaxNameBytes));
  }
  return language;
}

Texts read_languages(const TomlTable& table, std::string_view key) {
  Texts languages = table.texts(key);
  for (const Text& language : languages) checked_language(language);
  return languages;
}

Texts read_command(const TomlTable& table) {
  Texts command = table.words("command");
  if (command.empty() || command[0].value.empty()) {
    reject(table.span_of("command"), "the command names no program");
  }
  return command;
}

std::string read_suffix(const TomlTable& table) {
  const std::optional<Text> suffix = table.optional_text("suffix");
  if (!suffix) return "";
  if (!suffix->value.starts_with('.') || !is_name(suffix->value.substr(1))) {
    reject(suffix->span, "a suffix is a dot and a name, such as `.c`");
  }
  return suffix->value;
}

// Reads the keys that make `program` a compiler or an interpreter.
void read_role(const TomlTable& table, Program& program) {
  std::vector<std::string_view> keys = {"name",    "path",   "written_in",
                                        "depends", "binary", "optional"};
  if (table.has("compiles")) {
    keys.insert(keys.end(), {"compiles", "to", "suffix", "command", "uses"});
    table.allow_only("a compiler", keys);
    program.role = Role::Compiler;
    program.accepts = read_languages(table, "compiles");
    program.target = checked_language(table.text("to")).value;
    program.suffix = read_suffix(table);
  } else if (table.has("interprets")) {
    keys.insert(keys.end(), {"interprets", "command", "uses"});
    table.allow_only("an interpreter", keys);
    program.role = Role::Interpreter;
    program.accepts = read_languages(table, "interprets");
  } else {
    table.allow_only("a program without `compiles` or `interprets`", keys);
    return;
  }
  program.command = read_command(table);
  program.uses = table.optional_texts("uses");
  if (count_mentions(program.command, "program") != 1) {
    reject(table.span_of("command"), "the command must mention `{program}` once");
  }
  if (program.role == Role::Interpreter && count_mentions(program.command, "input") != 1) {
    reject(table.span_of("command"), "an interpreter's command must mention `{input}` once");
  }
}

class RecipeReader {
 public:
  Recipe read(const SourceFile& file) {
    if (file.text.size() > kMaxRecipeBytes) {
      reject({file.base, file.base}, fmt::format("a recipe may have {} bytes", kMaxRecipeBytes));
    }
    const TomlTable top = TomlTable::parse(file);
    top.allow_only("a recipe", {"machine", "paths", "program", "task", "goal"});
    recipe_.folder = std::filesystem::absolute(file.name).parent_path();
    recipe_.machine = checked_language(top.text("machine")).value;
    for (const TomlTable& table : top.tables("paths")) read_paths(table);
    for (const TomlTable& table : top.tables("program")) read_program(table);
    for (const TomlTable& table : top.tables("task")) read_task(table);
    for (const TomlTable& table : top.tables("goal")) read_goal(table);
    if (recipe_.goals.empty()) reject(top.span(), "the recipe has no `[[goal]]`");
    check_placeholders();
    return std::move(recipe_);
  }

 private:
  [[noreturn]] static void reject_duplicate(const Text& name, Span first, std::string hint = "") {
    throw RecipeError{{.code = Code::BadRecipe,
                       .message = "the name " + quote(name.value) + " is taken",
                       .primary = {name.span, "again here"},
                       .related = {{first, "first here"}},
                       .hint = std::move(hint)}};
  }

  // Paths, tasks and goals share the names of placeholders.
  Text declare_placeholder(const Text& name) {
    const std::string hint = "a goal is named after its program, unless it has a `name`";
    if (std::ranges::count(kReservedNames, name.value) != 0) {
      reject(name.span, "the name " + quote(name.value) + " is reserved", hint);
    }
    const auto [first, is_new] = placeholders_.emplace(checked_name(name).value, name.span);
    if (!is_new) reject_duplicate(name, first->second, hint);
    return name;
  }

  ProgramId find_program(const Text& name) const {
    const auto found = programs_.find(name.value);
    if (found == programs_.end()) reject(name.span, "there is no program " + quote(name.value));
    return found->second;
  }

  void read_paths(const TomlTable& table) {
    for (const Text& name : table.keys()) {
      recipe_.paths.push_back({declare_placeholder(name), table.text(name.value).value});
    }
  }

  void read_program(const TomlTable& table) {
    if (recipe_.programs.size() == kMaxPrograms) {
      reject(table.span(), fmt::format("a recipe may have {} programs", kMaxPrograms));
    }
    Program program;
    read_role(table, program);
    program.name = checked_name(table.text("name"));
    program.paths = table.texts("path");
    program.depends = table.optional_texts("depends");
    program.written_in = read_languages(table, "written_in");
    program.is_binary = table.flag("binary", program.written_in[0].value == recipe_.machine);
    program.is_optional = table.flag("optional");
    const auto [first, is_new] =
        programs_.emplace(program.name.value, recipe_.programs.add(program));
    if (!is_new) reject_duplicate(program.name, recipe_.programs[first->second].name.span);
  }

  void read_task(const TomlTable& table) {
    table.allow_only("a task", {"name", "about", "command", "uses"});
    recipe_.tasks.push_back({.name = declare_placeholder(table.text("name")),
                             .about = table.optional_text("about").value_or(Text()).value,
                             .command = read_command(table),
                             .uses = table.optional_texts("uses")});
  }

  void read_goal(const TomlTable& table) {
    table.allow_only("a goal", {"program", "name", "by", "language", "fixed_point", "arguments",
                                "prints", "prints_file"});
    const Text subject = table.text("program");
    const ProgramId program = find_program(subject);
    Goal goal = {.name = declare_placeholder(table.optional_text("name").value_or(subject)),
                 .program = program,
                 .fixed_point = table.flag("fixed_point"),
                 .prints = table.optional_text("prints"),
                 .prints_file = table.optional_text("prints_file")};
    for (const Text& name : table.optional_texts("by")) add_seed(goal, name);
    if (table.has("language")) goal.language = checked_language(table.text("language"));
    if (table.has("arguments")) goal.arguments = table.words("arguments");
    if (goal.fixed_point && !recipe_.programs[program].is_self_hosting()) {
      reject(table.span_of("fixed_point"), quote(subject.value) + " cannot compile itself",
             "only a compiler that is `written_in` a language that it `compiles` can");
    }
    if (goal.prints && goal.prints_file) {
      reject(table.span_of("prints_file"), "a goal cannot have both `prints` and `prints_file`");
    }
    if (table.has("arguments") && !goal.is_run()) {
      reject(table.span_of("arguments"), "only a goal with `prints` or `prints_file` is run");
    }
    recipe_.goals.push_back(std::move(goal));
  }

  void add_seed(Goal& goal, const Text& name) const {
    const Program& subject = recipe_.programs[goal.program];
    const ProgramId seed = find_program(name);
    if (std::ranges::none_of(subject.written_in, [&](const Text& language) {
          return recipe_.programs[seed].can_take(language.value);
        })) {
      reject(name.span, fmt::format("{} neither compiles nor interprets {}, the language of {}",
                                    quote(name.value), subject.written_in[0].value,
                                    quote(subject.name.value)));
    }
    if (std::ranges::count(goal.by, seed, &Seed::program) != 0) {
      reject(name.span, "two routes begin with " + quote(name.value));
    }
    goal.by.push_back({seed, name.span});
  }

  void check_placeholders() const {
    for (const Program& program : recipe_.programs) {
      check_placeholders(program.paths, {});
      check_placeholders(program.depends, {});
      check_placeholders(program.uses, {});
      if (program.role == Role::Compiler) {
        check_placeholders(program.command, {"program", "input", "output"});
      } else {
        check_placeholders(program.command, {"program", "input"});
      }
    }
    for (const Task& task : recipe_.tasks) {
      check_placeholders(task.command, {"output"});
      check_placeholders(task.uses, {});
    }
    for (const Goal& goal : recipe_.goals) {
      check_placeholders(goal.arguments, {});
      if (goal.prints_file) check_placeholders({*goal.prints_file}, {});
    }
  }

  // `known` lists the placeholders that these texts may use beyond those of the whole recipe.
  void check_placeholders(const Texts& texts, std::vector<std::string_view> known) const {
    known.insert(known.end(), {"recipe", "simile"});
    for (const Text& text : texts) {
      for (const Fragment& fragment : fragments_of(text)) {
        if (!fragment.is_placeholder || placeholders_.contains(fragment.text) ||
            std::ranges::count(known, fragment.text) != 0) {
          continue;
        }
        reject(text.span, quote('{' + fragment.text + '}') + " means nothing here",
               fmt::format("use `{{{}}}`, or the name of a path, a task or a goal",
                           fmt::join(known, "}`, `{")));
      }
    }
  }

  Recipe recipe_;
  std::map<std::string, ProgramId> programs_;
  std::map<std::string, Span> placeholders_;
};

}  // namespace

Recipe read_recipe(const SourceFile& file) { return RecipeReader().read(file); }

}  // namespace simile::bootstrap
