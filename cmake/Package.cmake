# The package that find_package(ZConstruct) loads. Nothing in it names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
list(APPEND CMAKE_INSTALL_RPATH "$ORIGIN" "$ORIGIN/${bin_to_lib}")

# A program written for one release builds with every later one, whatever its major number.
set(version_file "${PROJECT_BINARY_DIR}/package/ZConstructConfigVersion.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion)

# After add_subdirectory or FetchContent, find_package(ZConstruct) succeeds and means this build.
file(CONFIGURE OUTPUT "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/ZConstructConfig.cmake" @ONLY
	CONTENT "include([==[@CMAKE_CURRENT_LIST_DIR@/ZConstructComponents.cmake]==])\n")
file(COPY "${version_file}" DESTINATION "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}")

function(zconstruct_install_package)
	set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/ZConstruct")
	set(config_file "${PROJECT_BINARY_DIR}/package/ZConstructConfig.cmake")
	configure_package_config_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ZConstructConfig.cmake.in" "${config_file}"
		INSTALL_DESTINATION "${package_dir}" NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)

	file(GLOB user_scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ZConstruct*.cmake")
	install(FILES "${config_file}" "${version_file}" ${user_scripts} DESTINATION "${package_dir}")
	install(EXPORT ZConstructTargets NAMESPACE ZConstruct:: DESTINATION "${package_dir}")
	install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/zconstruct" RENAME copyright)
endfunction()

# An enclosing project installs only what its programs need to run: the shared libraries that were built for them.
function(zconstruct_install_used_libraries)
	if(ZCONSTRUCT_SHARED)
		get_property(libraries GLOBAL PROPERTY ZCONSTRUCT_RUNTIME_LIBRARIES)
		list(TRANSFORM libraries REPLACE "::" "")
		install(TARGETS ${libraries} LIBRARY OPTIONAL NAMELINK_SKIP)
	endif()
endfunction()
