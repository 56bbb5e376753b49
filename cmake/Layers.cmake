# A runtime library is a stack of layers. Each is an object library that sees only its own headers and those of the
# layers below it, so an upward include does not compile.

# zconstruct_add_layer(<folder> [USES <lower layer>...] [LINKS <target>...] [PRECOMPILE <header>...])
# Makes the target zconstruct_<folder> from <folder>/Public and <folder>/Private. The headers in <folder>/Internal are
# for the layers above, and are not installed. LINKS stay private to the layer.
function(zconstruct_add_layer name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;PRECOMPILE")
	set(root "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
	set(target zconstruct_${name})
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/Private/*.cpp")
	list(TRANSFORM arg_USES PREPEND zconstruct_)

	add_library(${target} OBJECT ${sources})
	target_include_directories(${target} PUBLIC "${root}/Public" "${root}/Internal" PRIVATE "${root}/Private")
	target_link_libraries(${target} PUBLIC zconstruct_settings ${arg_USES} PRIVATE ${arg_LINKS})
	target_compile_options(${target} PRIVATE -fno-semantic-interposition)
	set_target_properties(${target} PROPERTIES
		POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
		ZCONSTRUCT_PUBLIC_DIR "${root}/Public" ZCONSTRUCT_LINKS "${arg_LINKS}")
	if(arg_PRECOMPILE)
		target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
	endif()
	zconstruct_enable_warnings(${target})
endfunction()

# A static runtime passes what it links on to its users, who should not need a library that was only headers.
function(zconstruct_drop_header_only list)
	foreach(library IN LISTS ${list})
		if(TARGET ${library})
			get_target_property(type ${library} TYPE)
			get_target_property(passed_on ${library} INTERFACE_LINK_LIBRARIES)
			if(type STREQUAL INTERFACE_LIBRARY AND NOT passed_on)
				list(REMOVE_ITEM ${list} ${library})
			endif()
		endif()
	endforeach()
	return(PROPAGATE ${list})
endfunction()

# zconstruct_add_runtime_library(<Name> LAYERS <folder>...)
# Links layers into ZConstruct::<Name>, whose users see the Public folder of each.
function(zconstruct_add_runtime_library name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LAYERS")
	set(target ZConstruct${name})
	if(ZCONSTRUCT_SHARED)
		add_library(${target} SHARED)
		target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
	else()
		add_library(${target} STATIC)
	endif()
	add_library(ZConstruct::${name} ALIAS ${target})
	set_property(GLOBAL APPEND PROPERTY ZCONSTRUCT_RUNTIME_LIBRARIES ZConstruct::${name})
	set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX
		VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
	target_link_libraries(${target} PUBLIC zconstruct_settings)

	foreach(layer IN LISTS arg_LAYERS)
		get_target_property(public_dir zconstruct_${layer} ZCONSTRUCT_PUBLIC_DIR)
		get_target_property(links zconstruct_${layer} ZCONSTRUCT_LINKS)
		target_sources(${target} PRIVATE $<TARGET_OBJECTS:zconstruct_${layer}>)
		target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${public_dir}>")
		zconstruct_drop_header_only(links)
		target_link_libraries(${target} PRIVATE ${links})
		set_property(GLOBAL APPEND PROPERTY ZCONSTRUCT_PUBLIC_DIRS "${public_dir}")
		install(DIRECTORY "${public_dir}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/zconstruct" OPTIONAL)
	endforeach()
	target_include_directories(${target} PUBLIC "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/zconstruct>")
	install(TARGETS ${target} EXPORT ZConstructTargets)
endfunction()
