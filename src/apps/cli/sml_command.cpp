// `simile sml ARGS`: the command line that scripts give SML/NJ.
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "apps/cli/running.h"
#include "apps/cli/smlnj_options.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "driver/error.h"
#include "support/files.h"

namespace simile::cli {
namespace {

constexpr std::string_view kSmlHelp = R"(Usage: simile sml [OPTION | FILE]... [ARG...]

Loads each source (.sml, .sig, .fun) and project (.cm) file, and then reads standard input.

  -m, -a           load the .cm files that follow; both compile them at once
  -Cname=value     set a control, such as print.depth or parser.lazy-keyword
  -Dname=number    define a variable for the conditions of .cm files; -Uname removes one
  @SMLload=IMAGE   run what ml-build or exportFn made, with the other words as its arguments
  @SMLsuffix       print how the name of an image ends
  @SMLversion      print the version of SML/NJ that Simile answers as
)";

bool is_runtime_option(const std::string& word) { return word.starts_with("@SML"); }

// An image is an executable. As in SML/NJ, its suffix may be left out, and one that is named by a
// word of its own gets that word as its first argument.
[[noreturn]] void run_image(const std::string& option, Words arguments) {
  const std::size_t equals = option.find('=');
  if (equals == std::string::npos && arguments.empty())
    throw UsageError("`@SMLload` needs the name of an image");
  const std::string name = equals == std::string::npos ? arguments[0] : option.substr(equals + 1);
  const std::string suffixed = name + '.' + image_suffix();
  std::string path = project::is_present(suffixed) ? suffixed : name;
  if (project::is_present(path) && read_file_start(path, 4) != "\177ELF")
    throw driver::Error(quote(path) +
                        " is not one of Simile's images; make it again with ml-build");
  std::vector<char*> words = {path.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  execv(path.c_str(), words.data());
  throw std::system_error(errno, std::generic_category(), "cannot run the image " + quote(name));
}

bool is_loadable(const std::string& word) {
  return project::is_source(word) || project::suffix_of(word) == ".cm";
}

// Returns what a word that only asks a question should print, or else nothing.
std::string answer_to(const std::string& word) {
  if (word == "@SMLsuffix") return image_suffix() + '\n';
  if (word == "@SMLversion") return "sml 110.99.9\n";
  if (word == "@SMLwordsize") return "64\n";
  return word == "-h" || word == "--help" ? std::string(kSmlHelp) : "";
}

}  // namespace

int sml_command(CommandLine& line) {
  const Words& all = line.words();
  Words words;
  std::ranges::remove_copy_if(all, std::back_inserter(words), is_runtime_option);
  const auto load = std::ranges::find_if(all, [](const std::string& word) {
    return word == "@SMLload" || word.starts_with("@SMLload=");
  });
  if (load != all.end()) run_image(*load, words);
  if (const std::string answer = all.empty() ? "" : answer_to(all[0]); !answer.empty()) {
    write(stdout, answer);
    return EXIT_SUCCESS;
  }
  Request request;
  request.options.project.prologue =
      "val () = Image.export := ImageWriter.export \"." + image_suffix() + "\"\n";
  Words arguments;  // The first file sees all the words that follow it.
  for (const std::string& word : words) {
    const bool follows_file = !request.files.empty();
    if (follows_file) arguments.push_back(word);
    if (is_loadable(word)) {
      request.files.push_back(word);
    } else if (word != "-m" && word != "-a" &&
               !take_smlnj_option(word, request, request.options.project.prologue) &&
               !follows_file) {
      throw UsageError(quote(word) + " is neither an option of `sml` nor a .sml or .cm file");
    }
  }
  run_top_level(request, arguments, /*has_console=*/true);
}

}  // namespace simile::cli
