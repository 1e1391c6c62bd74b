# `cmake --install` and `cpack`. The command holds its library and runtime, so it works from any folder.
include(GNUInstallDirs)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/simile)

install(TARGETS simile)
install(FILES simile.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES simile.bash RENAME simile DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES _simile DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${manual})
install(DIRECTORY ../docs ../examples ../recipes DESTINATION ${manual} USE_SOURCE_PERMISSIONS
        PATTERN *.work EXCLUDE)
# A slim system leaves out share/doc.
install(DIRECTORY ../recipes DESTINATION ${CMAKE_INSTALL_DATADIR}/simile USE_SOURCE_PERMISSIONS
        PATTERN *.work EXCLUDE)

# With this folder on the PATH, Makefiles and scripts for MLton and SML/NJ run Simile.
set(links lib/simile/bin)
file(RELATIVE_PATH target ${CMAKE_INSTALL_PREFIX}/${links} ${CMAKE_INSTALL_FULL_BINDIR}/simile)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/links)
foreach(name mlton mllex mlyacc sml ml-build ml-lex ml-yacc)
  file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/links/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/links/${name} DESTINATION ${links})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME simile)
set(CPACK_PACKAGE_CONTACT "The Simile authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Standard ML compiler, REPL, stepper and formatter")
set(CPACK_PACKAGE_DESCRIPTION "Simile optimises whole Standard ML '97 programs to native code or bytecode,\nquickly enough to run them from source. It can build MLton with no SML binary.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev, libgmp-dev")  # For programs with C.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "make, patch")  # For bootstrapping MLton.
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/installed_size.cmake)
include(CPack)
