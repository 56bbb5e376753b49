# Finds the newest libclang and makes the target LibClang::LibClang. Set LibClang_ROOT to choose another.
# Also sets LibClang_VERSION, and LibClang_RESOURCE_DIR to the folder whose include/ has stddef.h.

# Where Debian, Fedora, Gentoo, Arch, FreeBSD and Homebrew put versions that are installed side by side.
file(GLOB _libclang_prefixes LIST_DIRECTORIES ON /usr/lib/llvm-[0-9]* /usr/lib64/llvm[0-9]* /usr/lib/llvm/[0-9]*
	/usr/lib/llvm[0-9]* /usr/local/llvm[0-9]* /opt/homebrew/opt/llvm* /usr/local/opt/llvm*)
list(SORT _libclang_prefixes COMPARE NATURAL ORDER DESCENDING)

find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${_libclang_prefixes} PATH_SUFFIXES include)
if(LibClang_INCLUDE_DIR)
	cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH _libclang_prefix)
	find_library(LibClang_LIBRARY clang HINTS "${_libclang_prefix}" PATH_SUFFIXES lib lib64 NO_DEFAULT_PATH)
	find_library(LibClang_LIBRARY clang)

	# The C interface's own version number does not follow the releases, but this folder's name does.
	file(GLOB _libclang_builtins "${_libclang_prefix}/lib*/clang/[0-9]*/include/stddef.h")
	list(SORT _libclang_builtins COMPARE NATURAL ORDER DESCENDING)
	if(_libclang_builtins MATCHES "^([^;]*/clang/([0-9.]+))/include/stddef.h")
		set(LibClang_RESOURCE_DIR "${CMAKE_MATCH_1}")
		set(LibClang_VERSION "${CMAKE_MATCH_2}")
	endif()
endif()
mark_as_advanced(LibClang_INCLUDE_DIR LibClang_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
	REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR
	VERSION_VAR LibClang_VERSION
	REASON_FAILURE_MESSAGE "Install libclang-19-dev or later, or set LibClang_ROOT to the prefix of one.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
	add_library(LibClang::LibClang SHARED IMPORTED)
	set_target_properties(LibClang::LibClang PROPERTIES
		IMPORTED_LOCATION "${LibClang_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
endif()
