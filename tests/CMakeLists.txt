include(support/TestTargets.cmake)

# Each folder with a CMakeLists.txt, one or two levels down, is a suite.
zconstruct_add_folders(*/CMakeLists.txt core_object/*/CMakeLists.txt framework/*/CMakeLists.txt)
