# The target `package`, which makes a .tar.gz of the installation, and a .deb where Debian's tools are installed.

if(ZCONSTRUCT_HOST_ZHT)
	zconstruct_leave_out("the .deb and the archive" "they need a zht of this build")
	return()
endif()

set(CPACK_GENERATOR TGZ)
find_program(ZCONSTRUCT_SHLIBDEPS dpkg-shlibdeps)
find_program(ZCONSTRUCT_FILE file)
mark_as_advanced(ZCONSTRUCT_SHLIBDEPS ZCONSTRUCT_FILE)
if(ZCONSTRUCT_SHLIBDEPS AND ZCONSTRUCT_FILE)
	list(APPEND CPACK_GENERATOR DEB)
else()
	zconstruct_leave_out("the .deb" "dpkg-dev and file are not both installed")
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME zconstruct)
set(CPACK_PACKAGE_VENDOR "The ZConstruct contributors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The Maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION "Reflection, garbage collection, saving and config for C++20 classes, and a
headless gameplay framework. This package has the header tool, the
libraries, their headers and the CMake package.")
set(CPACK_PACKAGE_FILE_NAME "zconstruct-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
	OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds the libraries that are linked. It cannot see the headers that zht reads, which are the compiler's
# and libclang's own, nor ICU, which is loaded on first use.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
get_directory_property(clang_version DIRECTORY header_tool DEFINITION LibClang_VERSION)
string(REGEX MATCH "^[0-9]+" clang_version "${clang_version}")
set(depends "g++ (>= 4:12) | c++-compiler" libclang-common-${clang_version}-dev)
if(ZCONSTRUCT_ICU AND ZCONSTRUCT_ICU_INCLUDE_DIR)
	file(STRINGS "${ZCONSTRUCT_ICU_INCLUDE_DIR}/unicode/uvernum.h" icu_version REGEX "^#define U_ICU_VERSION_MAJOR_NUM")
	string(REGEX MATCH "[0-9]+" icu_version "${icu_version}")
	list(APPEND depends libicu${icu_version})
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

# A game that links the static runtime also links what that was built with.
set(recommends "cmake (>= 3.25)")
if(NOT ZCONSTRUCT_SHARED)
	list(APPEND recommends libbullet-dev libenet-dev libcpp-httplib-dev)
endif()
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_SOURCE_GENERATOR TGZ)
include(CPack)
# Without this file there is no target package_source, which would pack the build folders too.
file(REMOVE "${CPACK_SOURCE_OUTPUT_CONFIG_FILE}")
