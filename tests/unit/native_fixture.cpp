#include "native_fixture.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "back/link/jit.h"
#include "driver/engine.h"
#include "runtime/control/imports.h"
#include "runtime/control/start.h"
#include "runtime/export.h"

namespace simile::native {
namespace {

using ssa::Rep;

[[noreturn]] void run_child(const ssa::Program& program, int output, bool stress) {
  dup2(output, STDOUT_FILENO);
  setenv("SIMILE_GC_STRESS", stress ? "1" : "0", 1);
  const Sources sources;
  const link::Jit jit(
      program, sources, {.target = driver::kDefaultTarget, .verify = true},
      {.find_import = runtime::resolve_import, .fail = [](const char*) { _exit(1); }});
  const std::array<const char*, 2> arguments{"test", nullptr};
  runtime::run_image(jit.image(), 1, arguments.data());
}

}  // namespace

SIMILE_EXPORT void simile_test_report(std::uint64_t word) {
  if (write(STDOUT_FILENO, &word, sizeof word) != sizeof word) _exit(1);
}

TestProgram::TestProgram() {
  ssa.overflow = ssa.intern(
      ssa::Constant{.kind = ssa::ConstantKind::Record, .layout = ssa.intern(ssa::Layout{})});
}

ssa::FunctionId TestProgram::define(const ssa::Types& params, ssa::Types results,
                                    const Maker& make) {
  ssa::Builder builder(ssa, params);
  ssa::Values values;
  for (std::size_t i = 0; i < params.size(); ++i) values.push_back(id_at<ssa::Value>(i));
  make(builder, values);
  return ssa.functions.add({"test", std::move(results), builder.finish()});
}

ssa::Value TestProgram::call_c(ssa::Builder& builder, ssa::Import import, Rep rep,
                               const ssa::Values& arguments) {
  return builder.emit({.op = ssa::Op::CallC, .type = rep, .ref = index_of(ssa.intern(import))},
                      arguments);
}

void TestProgram::report(ssa::Builder& builder, ssa::Value word) {
  call_c(builder, {"simile_test_report"}, Rep::Void, {word});
}

Words TestProgram::run(const std::function<void(ssa::Builder&)>& make_main, bool stress) {
  ssa.main = define({}, {}, [&](ssa::Builder& builder, const ssa::Values&) {
    make_main(builder);
    call_c(builder, {"_exit"}, Rep::Void, {word(0)});
    builder.unreachable();
  });

  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  const pid_t child = fork();
  if (child == 0) run_child(ssa, ends[1], stress);
  close(ends[1]);
  Words reported;
  for (std::uint64_t bits = 0; read(ends[0], &bits, sizeof bits) == sizeof bits;) {
    reported.push_back(bits);
  }
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0) << "after " << reported.size() << " words";
  return reported;
}

}  // namespace simile::native
