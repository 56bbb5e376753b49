zconstruct_add_module(BenchSubjects STATIC DIRECTORY Subjects)

add_executable(bench_reflection Main.cpp OurContender.cpp)
target_include_directories(bench_reflection PRIVATE ../support)
target_link_libraries(bench_reflection PRIVATE BenchSubjects)
zconstruct_enable_warnings(bench_reflection)

# Each peer is slow to compile and sees none of our headers, so it is a library of its own that is built once.
function(add_reflection_peer name library standard)
	string(TOUPPER ${name} upper)
	add_library(reflection_peer_${name} STATIC ${name}Contender.cpp ${ARGN})
	set_target_properties(reflection_peer_${name} PROPERTIES CXX_STANDARD ${standard})
	target_include_directories(reflection_peer_${name} PRIVATE ../support)
	target_link_libraries(reflection_peer_${name} PRIVATE ${library})
	target_link_libraries(bench_reflection PRIVATE reflection_peer_${name})
	target_compile_definitions(bench_reflection PRIVATE WITH_${upper})
endfunction()

find_package(rttr CONFIG QUIET)
if(TARGET RTTR::Core)
	add_reflection_peer(Rttr RTTR::Core 17) # clang rejects its headers as C++20.
endif()

find_package(Qt6 QUIET COMPONENTS Core)
if(Qt6_FOUND)
	qt_wrap_cpp(moc_source QtUnit.h)
	add_reflection_peer(Qt Qt6::Core 20 ${moc_source})
endif()

find_package(EnTT 3.16 CONFIG QUIET)
if(EnTT_FOUND)
	add_reflection_peer(Entt EnTT::EnTT 20)
endif()
