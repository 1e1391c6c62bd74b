// The front end: source files in, Core and diagnostics out.
//
//   Elaborator elaborator(options, symbols, sources, diagnostics, program, std::move(reader));
//   for (const SourceFile* file : files) elaborator.add_file(*file, language);
//   if (const std::optional<core::Unit> unit = elaborator.finish_unit()) compile(*unit);
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "front/core/core.h"
#include "front/elab/file_reader.h"
#include "front/syntax/language.h"
#include "front/syntax/tree.h"
#include "support/diagnostic.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::elab {

enum class DefaultInt : std::uint8_t { Int32, Int64, IntInf };
enum class DefaultWord : std::uint8_t { Word32, Word64 };

struct Options {
  DefaultInt default_int = DefaultInt::Int64;
  DefaultWord default_word = DefaultWord::Word64;
  std::string basis_dir;    // Read the library from here. If empty, use the embedded one.
  bool check_only = false;  // Make no Unit, and skip the work that only code needs.
  bool verify = false;      // Run Core's verifier on each Unit.
  // Give unused names and discarded values as remarks, where no annotation asks for a warning. An
  // editor wants this. It checks a file at a time, so what a file exports then counts as used.
  bool gives_remarks = false;
  bool splices_use = true;  // Take a top-level `use "file";` for the file's text.
  std::map<std::string, std::string, std::less<>> constants;  // For `_command_line_const`.
};

// What the Definition calls a basis, with its fixities. It never changes once made.
enum class BasisId : std::uint32_t {};

// The library's names, in the groups that a project can import. They combine with `|`.
enum LibraryParts : std::uint8_t {
  kNoParts = 0,
  kTopLevelValues = 1,
  kTopLevelTypes = 2,
  kFixities = 4,
  kStandardModules = 8,
  kMltonModules = 16,
  kSmlnjModules = 32,
  kUnsafeModules = 64,
};

enum class ModuleKind : std::uint8_t { Structure, Signature, Functor };

struct Renaming {  // `structure to = from`
  ModuleKind kind;
  Symbol to;
  Symbol from;
  Span span;       // That of `from`.
  Span to_span{};  // It is unset if one name stands for both.
};

struct Context;

class Elaborator {
 public:
  Elaborator(const Options& options, Symbols& symbols, Sources& sources, Diagnostics& diagnostics,
             core::Program& program, std::unique_ptr<FileReader> files);
  Elaborator(const Elaborator&) = delete;
  Elaborator& operator=(const Elaborator&) = delete;
  ~Elaborator();

  // Elaborates the next file of a plain program, which sees the library and the files before it.
  void add_file(const SourceFile& file, const syntax::Language& language = {});

  // The code of the files elaborated since the last call. There is none if they had errors, or
  // with `check_only`.
  std::optional<core::Unit> finish_unit();
  void drop_unit();  // Forgets that code, and those errors.
  // Where the program first names `use` or `CM`, and so needs the compiler while it runs.
  std::optional<Span> opened_at() const;

  // Checks every file of the library, and the bodies of its functors, which are otherwise trusted.
  // Call it before anything else.
  void check_library();

  // Bases as values, for project files.
  BasisId empty_basis();
  BasisId library_basis();   // All that a plain program sees.
  BasisId internal_basis();  // All that the library itself sees.
  // The names in `parts` hide others as usual. The rest of the library is there too, but only for
  // names that are otherwise unbound.
  BasisId library_basis(unsigned parts);
  // The bindings that `file` itself makes. Its code joins the unit.
  BasisId elaborate(const SourceFile& file, BasisId context, const syntax::Language& language);
  // Likewise for one run of a file's declarations.
  BasisId elaborate(const std::shared_ptr<const syntax::Tree>& tree,
                    syntax::Items<syntax::DecId> decs, BasisId context);
  // `base`, with the bindings of `extension` hiding its own. Takes constant time.
  BasisId extend(BasisId base, BasisId extension);
  // Only the new names. Reports a `from` that `context` lacks.
  BasisId rename(BasisId context, std::span<const Renaming> renamings);

  Context& context();  // For echo.h and interactive.h.

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace simile::elab
