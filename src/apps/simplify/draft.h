// One version of the file that is being simplified, elaborated afresh.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "apps/simplify/simplify.h"
#include "apps/simplify/term.h"
#include "front/model/model.h"

namespace simile::simplify {

struct ScalarType {
  enum class Kind : std::uint8_t { None, Bool, Int, Word, Real, Char, String };
  Kind kind = Kind::None;
  unsigned bits = 0;  // 0 for IntInf.int.
};

// What the file says of a variable that it binds.
struct Variable {
  TermId pattern = kNone<TermId>;  // The pattern of its `val`, or kNone for a `fun`.
  TermId value = kNone<TermId>;    // The right side of its `val`, or the Fn of its `fun`.
  TermId declaration = kNone<TermId>;
  std::vector<std::uint32_t> uses;
};

class Draft {
 public:
  Draft(const Request& request, std::string text);

  // A draft with errors has no terms, but its model says what each name came to mean.
  const std::vector<Span>& errors() const { return errors_; }
  const model::File& model() const { return *modelled_; }
  const SourceFile& file() const { return *file_; }
  std::string_view text(Span span) const { return sources_.text(span); }
  bool holds(std::uint32_t position) const { return position - file_->base < file_->text.size(); }
  std::size_t tokens_in(Span span) const;
  bool may_change_rounding() const { return may_change_rounding_; }

  TermId root() const { return root_; }
  const Store<TermId, Term>& terms() const { return terms_; }
  const Term& operator[](TermId id) const { return terms_[id]; }
  TermId bare(TermId id) const;  // Without parentheses and annotations.
  const Variable& variable(std::uint32_t binder) const;
  // What the file binds outside expressions and `local`, and its top-level expressions.
  const std::vector<Span>& exports() const { return exports_; }

  std::string type_of(Span span) const;
  ScalarType scalar_type(TermId id) const;
  // Whether a signature has hidden a type of this Name's value, between its declaration and here.
  bool is_sealed_off(const Term& name) const;
  // Names a position outside the file in a way that is the same in every draft.
  std::string describe_position(std::uint32_t position) const;

 private:
  friend class TermReader;
  void read_terms();

  Symbols symbols_;
  Sources sources_;
  Diagnostics diagnostics_;
  core::Program core_;
  std::unique_ptr<elab::Elaborator> elaborator_;
  std::unique_ptr<model::Model> model_;
  const model::File* modelled_ = nullptr;
  const SourceFile* file_ = nullptr;
  std::vector<Span> errors_;
  bool may_change_rounding_ = false;

  Store<TermId, Term> terms_;
  TermId root_{};
  std::unordered_map<std::uint32_t, Variable> variables_;
  std::vector<Span> exports_;
};

}  // namespace simile::simplify
