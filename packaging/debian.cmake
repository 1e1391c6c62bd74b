# What Debian's policy asks of the files that `cpack` has staged.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(manual ${share}/doc/simile)

# The libraries that are compiled into the command ask for their notices to go with it.
file(RENAME ${manual}/LICENSE ${manual}/copyright)
file(CREATE_LINK copyright ${manual}/LICENSE SYMBOLIC)
foreach(package libbsd-dev libcli11-dev libedit-dev libffi-dev libfmt-dev libmd-dev libtinfo6
                libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev)
  file(READ /usr/share/doc/${package}/copyright notice)
  file(APPEND ${manual}/copyright "\n==== /usr/bin/simile holds code from ${package} ====\n\n${notice}")
endforeach()

file(COPY_FILE ${manual}/CHANGELOG.md ${manual}/changelog)
execute_process(COMMAND gzip -9n ${manual}/changelog ${share}/man/man1/simile.1 COMMAND_ERROR_IS_FATAL ANY)
