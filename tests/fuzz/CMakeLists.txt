# Each <Name>Fuzzer.cpp is a libFuzzer program when ZCONSTRUCT_FUZZ is on. Otherwise it is only compiled, so that it
# keeps up with the API. What a fuzzer finds becomes a test in the suite of the part at fault.

# The fixture modules that a fuzzer reads into.
set(BinaryGraphFuzzer_LINKS SaveFixtures)
set(IniFuzzer_LINKS Arena)
set(JsonConverterFuzzer_LINKS JsonFixtures)
set(JsonGraphFuzzer_LINKS SaveFixtures)
set(NetMessageFuzzer_LINKS NetFixtures)
set(PropertyTextFuzzer_LINKS PropertyFixtures)

file(GLOB sources CONFIGURE_DEPENDS "*Fuzzer.cpp")
get_property(has_network GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK)
if(NOT has_network)
	list(FILTER sources EXCLUDE REGEX "/NetMessageFuzzer.cpp$")
endif()
foreach(source IN LISTS sources)
	cmake_path(GET source STEM name)
	if(ZCONSTRUCT_FUZZ)
		add_executable(${name} "${source}")
		target_link_options(${name} PRIVATE -fsanitize=fuzzer)
	else()
		add_library(${name} STATIC "${source}")
	endif()
	target_include_directories(${name} PRIVATE ../support)
	target_link_libraries(${name} PRIVATE ZConstruct::CoreObject ${${name}_LINKS})
	zconstruct_enable_warnings(${name})
endforeach()
