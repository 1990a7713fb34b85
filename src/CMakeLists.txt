# Each folder is one target, and may link only those above it here.
add_subdirectory(core)
add_subdirectory(text)
add_subdirectory(options)
add_subdirectory(cli)
