# scripts/bench builds these, and runs each program or script named bench_*.
include_directories(support)
zconstruct_add_folders(*/CMakeLists.txt)
