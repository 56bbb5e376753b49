if(NOT TARGET ZConstruct::Novel)
	zconstruct_leave_out("Novel's benchmark" "Novel is not built")
	return()
endif()

add_executable(bench_novel NovelBenchmark.cpp)
target_link_libraries(bench_novel PRIVATE ZConstruct::Novel)
zconstruct_enable_warnings(bench_novel)
