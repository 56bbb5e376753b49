find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

# What every translation unit that sees our headers must be compiled with.
add_library(zconstruct_settings INTERFACE)
set_target_properties(zconstruct_settings PROPERTIES EXPORT_NAME Settings)
target_compile_features(zconstruct_settings INTERFACE cxx_std_20)
target_compile_definitions(zconstruct_settings INTERFACE WITH_EDITORONLY_DATA=$<BOOL:${ZCONSTRUCT_EDITORONLY_DATA}>)
# Objects are zeroed before their constructor runs, and g++ would remove those stores as dead.
target_compile_options(zconstruct_settings INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-flifetime-dse=1>)
if(ZCONSTRUCT_SANITIZE)
	target_compile_options(zconstruct_settings INTERFACE
		-fsanitize=${ZCONSTRUCT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
	target_link_options(zconstruct_settings INTERFACE -fsanitize=${ZCONSTRUCT_SANITIZE})
endif()
if(ZCONSTRUCT_FUZZ)
	if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
		message(FATAL_ERROR "ZConstruct: ZCONSTRUCT_FUZZ needs clang, which has libFuzzer")
	endif()
	target_compile_options(zconstruct_settings INTERFACE -fsanitize=fuzzer-no-link)
	target_link_options(zconstruct_settings INTERFACE -fsanitize=fuzzer-no-link)
endif()
install(TARGETS zconstruct_settings EXPORT ZConstructTargets)

zconstruct_add_layer(core LINKS Threads::Threads ${CMAKE_DL_LIBS})
zconstruct_add_layer(object USES core PRECOMPILE <CoreMinimal.h>)
zconstruct_add_layer(gc USES object PRECOMPILE <CoreMinimal.h>)
zconstruct_add_layer(config USES gc PRECOMPILE <CoreMinimal.h>)
zconstruct_add_layer(serialization USES config PRECOMPILE <UObject/UnrealType.h>)
zconstruct_add_layer(registration USES config serialization PRECOMPILE <CoreMinimal.h>)
zconstruct_add_layer(modules USES registration)
zconstruct_add_layer(json USES object LINKS $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PRECOMPILE <CoreMinimal.h>)

zconstruct_add_runtime_library(CoreObject LAYERS core object gc config serialization registration modules json)
