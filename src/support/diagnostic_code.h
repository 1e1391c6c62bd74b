// The name of each kind of diagnostic. docs/errors.md explains them.
#pragma once

#include <cstdint>
#include <string_view>

namespace simile {

// clang-format off
#define SIMILE_DIAGNOSTIC_CODES(X)                        \
  /* Projects and linking */                              \
  X(BadPath, "bad-path")                                  \
  X(PathVariable, "path-variable")                        \
  X(MissingLibrary, "missing-library")                    \
  X(ImportCycle, "import-cycle")                          \
  X(BadAnnotation, "bad-annotation")                      \
  X(Tool, "tool")                                         \
  X(UnresolvedImport, "unresolved-import")                \
  X(OpenProgram, "open-program")                          \
  X(Limit, "limit")                                       \
  /* Lexer and parser generators */                       \
  X(BadGrammar, "bad-grammar")                            \
  X(Conflict, "conflict")                                 \
  X(UnusedRule, "unused-rule")                            \
  X(UnusedToken, "unused-token")                          \
  /* Bootstrap recipes */                                 \
  X(BadRecipe, "bad-recipe")                              \
  X(NoChain, "no-chain")                                  \
  /* Lexing and parsing */                                \
  X(IllegalCharacter, "illegal-character")                \
  X(UnclosedComment, "unclosed-comment")                  \
  X(UnclosedString, "unclosed-string")                    \
  X(BadEscape, "bad-escape")                              \
  X(BadLiteral, "bad-literal")                            \
  X(Syntax, "syntax")                                     \
  X(TooDeep, "too-deep")                                  \
  X(Extension, "extension")                               \
  /* The core language */                                 \
  X(RunawayLine, "runaway-line")                          \
  X(Fixity, "fixity")                                     \
  X(BadClause, "bad-clause")                              \
  X(Unbound, "unbound")                                   \
  X(Duplicate, "duplicate")                               \
  X(ReservedName, "reserved-name")                        \
  X(BadPattern, "bad-pattern")                            \
  X(TypeArity, "type-arity")                              \
  X(TypeMismatch, "type-mismatch")                        \
  X(NotAFunction, "not-a-function")                       \
  X(CircularType, "circular-type")                        \
  X(NoEquality, "no-equality")                            \
  X(EscapingType, "escaping-type")                        \
  X(TypeVariableScope, "type-variable-scope")             \
  X(UnresolvedRecord, "unresolved-record")                \
  X(OutOfRange, "out-of-range")                           \
  X(BadRecursion, "bad-recursion")                        \
  X(BadImport, "bad-import")                              \
  X(TypeTooLarge, "type-too-large")                       \
  X(ValueRestriction, "value-restriction")                \
  X(MissingCase, "missing-case")                          \
  X(RedundantCase, "redundant-case")                      \
  X(DiscardedValue, "discarded-value")                    \
  X(Unused, "unused")                                     \
  X(RedefinedConstructor, "redefined-constructor")        \
  X(MisspeltConstructor, "misspelt-constructor")          \
  /* Modules */                                           \
  X(MissingMember, "missing-member")                      \
  X(SignatureMismatch, "signature-mismatch")              \
  X(BadSharing, "bad-sharing")                            \
  X(BadWhereType, "bad-where-type")                       \
  X(Library, "library")
// clang-format on

enum class Code : std::uint8_t {
#define SIMILE_ENUMERATOR(id, name) id,
  SIMILE_DIAGNOSTIC_CODES(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

std::string_view name_of(Code code);

}  // namespace simile
