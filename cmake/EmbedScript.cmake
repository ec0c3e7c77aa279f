# Run at build time by slosh_embed: writes FILES into the C++ source OUTPUT.

set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME file_name)
  file(READ ${path} hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  # A string literal compiles far faster than a list of numbers.
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "  {\"${file_name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"embedded/${NAME}.hpp\"
namespace slosh::embedded {
std::span<const EmbeddedFile> ${NAME}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
