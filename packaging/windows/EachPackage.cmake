# CPack reads this once for each package.
if(CPACK_GENERATOR STREQUAL ZIP)
    set(CPACK_INSTALLED_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/hanoilab-data" hanoilab-data)
else()
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
