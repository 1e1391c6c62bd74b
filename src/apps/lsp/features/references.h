// The places that name one thing. A definition and the specifications that it meets are one thing,
// and so is a label in all the records that have the same labels.
#pragma once

#include <vector>

#include "apps/lsp/features/view.h"
#include "apps/lsp/workspace/workspace.h"

namespace simile::lsp {

struct Mentions {
  std::vector<model::Name> names;  // In the order of elaboration, each place once.
  bool is_in_library = false;      // One of its definitions is the library's, or is built in.
};

// In as much of the project as has been checked.
Mentions references(const View& view, const model::Name& name);

struct ProjectMentions {
  Analysis* analysis;
  Mentions mentions;
};
// In every project that holds a file which mentions it. The view's own is the first, and must be
// finished. A place is listed once for each project that holds it.
std::vector<ProjectMentions> all_references(Workspace& workspace, const View& view,
                                            const model::Name& name);

// In the view's own file.
Mentions highlights(const View& view, const model::Name& name);

}  // namespace simile::lsp
