// Renames a name of any kind, in every project that holds it. Both of these throw Refusal.
#pragma once

#include <vector>

#include "apps/lsp/features/rename_check.h"
#include "apps/lsp/workspace/workspace.h"

namespace simile::lsp {

// Makes the quick checks, before the user is asked for a new name.
const model::Name& name_to_rename(const View& view, std::uint32_t position);

// The analysis must be finished.
std::vector<FileEdits> rename(Workspace& workspace, const View& view, std::uint32_t position,
                              const std::string& new_name);

}  // namespace simile::lsp
