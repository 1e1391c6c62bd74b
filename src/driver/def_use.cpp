// Lists where each name of a program is defined and used, in the form that MLton's editor modes
// read: `variable x a.sml 1.5 "int"`, and then an indented line for each use.
#include <fmt/format.h>

#include <map>
#include <set>

#include "driver/listings.h"
#include "front/elab/type_printer.h"

namespace simile::driver {
namespace {

using elab::Occurrence;
using elab::Space;

class DefUseIndex {
 public:
  explicit DefUseIndex(elab::Context& context) : context_(context) {
    for (const Occurrence& occurrence : context.resolutions->occurrences) add(occurrence);
  }

  std::string text(const ShowPath& show_path) {
    const auto place = [&](std::uint32_t position) {
      const Location at = context_.sources.locate(position);
      return fmt::format("{} {}.{}", show_path(at.file->name), at.line, at.column);
    };
    std::string text;
    for (const auto& [position, entry] : definitions_) {
      text += fmt::format("{} {} {}{}\n", class_of(entry), name_of(entry), place(position),
                          quoted_type(entry));
      for (const std::uint32_t use : uses_[position]) text += "    " + place(use) + '\n';
    }
    return text;
  }

 private:
  void add(const Occurrence& occurrence) {
    const elab::Entry entry = occurrence.entry;
    const std::string_view written = context_.sources.text(occurrence.name);
    std::size_t offset = 0;
    for (std::size_t part = 0; part < occurrence.part; ++part)
      offset = written.find('.', offset) + 1;
    // The source does not spell an implicit name, such as `it`.
    if (!written.substr(offset).starts_with(name_of(entry))) return;
    const auto position = static_cast<std::uint32_t>(occurrence.name.begin + offset);
    if (occurrence.binds && space_of(entry.key) >= Space::Structure)
      modules_[{entry.key, entry.id}] = position;
    const std::uint32_t definition = definition_of(entry);
    if (definition == position) {
      definitions_.emplace(position, entry);
    } else {
      uses_[definition].insert(position);
    }
  }

  // Values and types remember their places, even through signatures and functors.
  std::uint32_t definition_of(elab::Entry entry) const {
    const elab::Envs& envs = context_.envs;
    const Space space = space_of(entry.key);
    if (space == Space::Value) return envs.values[elab::ValueId{entry.id}].declared.begin;
    if (space == Space::Type) return envs.types[elab::TyStrId{entry.id}].declared.begin;
    const auto bound = modules_.find({entry.key, entry.id});
    if (bound != modules_.end()) return bound->second;
    return space == Space::Structure ? envs.structures[elab::EnvId{entry.id}].specified_at : 0;
  }

  std::string_view name_of(elab::Entry entry) const {
    return context_.symbols.text(symbol_of(entry.key));
  }

  std::string_view class_of(elab::Entry entry) const {
    switch (space_of(entry.key)) {
      case Space::Type: return "type";
      case Space::Structure: return "structure";
      case Space::Signature: return "signature";
      case Space::Functor: return "functor";
      case Space::Fixity: return "fixity";
      case Space::Value: break;
    }
    switch (context_.envs.values[elab::ValueId{entry.id}].status) {
      case elab::Status::Constructor: return "constructor";
      case elab::Status::Exception: return "exception";
      case elab::Status::Variable: break;
    }
    return "variable";
  }

  std::string quoted_type(elab::Entry entry) {
    if (space_of(entry.key) != Space::Value) return {};
    printer_.forget_variables();
    const elab::Ty type = context_.envs.values[elab::ValueId{entry.id}].scheme.body;
    return fmt::format(" \"{}\"", printer_.show(type));
  }

  elab::Context& context_;
  elab::TypePrinter printer_{context_, nullptr, elab::TypePrinter::Style::Echo};
  std::map<std::uint32_t, elab::Entry> definitions_;       // By position.
  std::map<std::uint32_t, std::set<std::uint32_t>> uses_;  // By the position of the definition.
  std::map<std::pair<elab::Key, std::uint32_t>, std::uint32_t> modules_;  // Where each was bound.
};

}  // namespace

std::string def_use_listing(const Checked& program, const ShowPath& show_path) {
  return DefUseIndex(program.context).text(show_path);
}

}  // namespace simile::driver
