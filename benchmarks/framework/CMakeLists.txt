zconstruct_add_module(FrameworkSubjects STATIC DIRECTORY Subjects DEPENDS ZConstruct::Framework)
zconstruct_add_game(empty_game PROJECT Empty.uproject)
add_executable(empty_program EmptyProgram.cpp)

add_executable(bench_framework FrameworkBenchmark.cpp)
target_compile_definitions(bench_framework PRIVATE
	EMPTY_GAME="$<TARGET_FILE:empty_game>" EMPTY_PROGRAM="$<TARGET_FILE:empty_program>")
target_link_libraries(bench_framework PRIVATE FrameworkSubjects)
add_dependencies(bench_framework empty_game empty_program)
zconstruct_enable_warnings(bench_framework)
