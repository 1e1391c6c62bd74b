// A Session owns the stages of the compiler, and takes a program through them.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "back/bytecode/module.h"
#include "back/link/assembly.h"
#include "back/link/image.h"
#include "back/link/jit.h"
#include "driver/engine.h"
#include "front/core/core.h"
#include "front/elab/elaborator.h"
#include "front/project/resolve.h"
#include "middle/passes/optimize.h"
#include "middle/ssa/program.h"
#include "support/diagnostic.h"
#include "support/place_marks.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::model {
class Model;
}  // namespace simile::model

namespace simile::driver {

struct Options {
  project::Options project;
  elab::Options elab;
  ssa::Options ssa;
  const lir::Target* target = kDefaultTarget;  // Another one serves only for `emit`.
  bool detects_overflow = true;                // If not, ints of 8, 16, 32 and 64 bits wrap around.
  bool warns_of_uncalled_main = false;
  bool writes_perf_map = false;
  bool writes_dwarf = false;
  PlaceMarks place_marks = PlaceMarks::Without;  // For `emit`, whose caller must spell them.
  std::function<void(const Diagnostic&, const Sources&)> on_diagnostic;
  std::function<void(std::string_view stage, std::chrono::duration<double>)> on_stage_done;
};

enum class Ir : std::uint8_t { Tokens, Ast, Types, Core, Lambda, Ssa, Bytecode, Lir, Asm };
inline constexpr std::array<std::string_view, 9> kIrNames = {
    "tokens", "ast", "types", "core", "lambda", "ssa", "bytecode", "lir", "asm"};

// A program without errors, while its elaborator still exists.
struct Checked {
  elab::Context& context;
  const model::Model& model;
  elab::BasisId exports;
  const std::optional<core::Unit>& unit;  // There is none with `check_only`.
};

// A method that returns false or nothing has passed its errors to Options::on_diagnostic. Each may
// throw driver::Error, and needs the stack of on_large_stack.
class Session {
 public:
  explicit Session(Options options);
  // For a unit that is made of the other session's Core.
  Session(const Session& other, core::Unit unit);

  // Reads these files and those that they name. The methods below work on them.
  bool load(std::span<const std::string> paths);
  const std::vector<const SourceFile*>& files() const { return plan_.files; }
  Sources& sources() const { return sources_; }

  bool check(const std::function<void(const Checked&)>& inspect = {});
  bool check_library();
  // Unless `use` is spliced, `check` fails quietly on a program that needs an OpenSession.
  bool is_open() const { return opened_at_ && !options_.elab.splices_use; }
  std::optional<link::Image> compile();
  // Goes as far as SSA, and names the C functions that it calls. Once they are linked, `start_jit`
  // puts the program in this process, where it can run for as long as the session lasts.
  std::optional<std::vector<std::string>> prepare_jit();
  bool start_jit();
  // What has been loaded into this process: by `start_jit`, or else by the VM.
  const abi::ImageHeader& image() const;
  std::optional<bytecode::Module> compile_bytecode();
  // Makes `emit` show the functions that nothing calls, too.
  void keep_uncalled_functions() { keeps_uncalled_ = true; }
  // With a `pass`, each function of the SSA that it changes, as it last left it.
  std::optional<std::string> emit(Ir ir, std::string_view pass, bool with_library);

  // Reports, at its `_import`, each of these C functions that nothing defines. Then returns false.
  bool require_none_missing(std::span<const std::string> imports);

 protected:
  bool stage(std::string_view name, const std::function<void()>& work);
  bool flush_diagnostics();
  std::optional<lambda::Nesting> translate();
  bool optimize();
  bool run_pipeline(const lambda::Nesting& nesting);
  std::vector<std::string> called_imports() const;
  emit::Options native_options() const {
    return {options_.target, options_.ssa.verify, options_.writes_dwarf};
  }

  // emit.cpp
  std::optional<std::string> emit_syntax(Ir ir);
  std::optional<std::string> emit_types();
  std::optional<std::string> emit_bytecode(bool with_library);
  std::optional<std::string> emit_native(Ir ir, bool with_library);
  std::optional<std::string> emit_ssa(Ir ir, std::string_view pass, bool with_library);

  Options options_;
  struct FrontEnd {
    Symbols symbols;
    Sources sources;
    core::Program core;
  };
  std::shared_ptr<FrontEnd> front_end_ = std::make_shared<FrontEnd>();
  Symbols& symbols_ = front_end_->symbols;
  Sources& sources_ = front_end_->sources;
  core::Program& core_ = front_end_->core;
  Diagnostics diagnostics_;
  project::Plan plan_;
  std::optional<core::Unit> unit_;
  std::optional<Span> opened_at_;
  ssa::Program ssa_;
  ssa::Pipeline pipeline_{ssa_, options_.ssa};
  bool is_for_jit_ = false;
  bool keeps_uncalled_ = false;
  std::unique_ptr<link::Jit> jit_;
  std::size_t errors_shown_ = 0;
};

}  // namespace simile::driver
