zconstruct_add_module(SaveSubjects STATIC DIRECTORY Subjects)

add_executable(bench_serialization Main.cpp OurContender.cpp)
target_link_libraries(bench_serialization PRIVATE SaveSubjects)
zconstruct_enable_warnings(bench_serialization)

# Each peer is slow to compile and sees none of our headers, so it is a library of its own.
function(add_serialization_peer name library)
	string(TOUPPER ${name} upper)
	add_library(serialization_peer_${name} STATIC ${name}Contender.cpp ${ARGN})
	target_compile_features(serialization_peer_${name} PRIVATE cxx_std_20)
	target_link_libraries(serialization_peer_${name} PRIVATE ${library})
	target_link_libraries(bench_serialization PRIVATE serialization_peer_${name})
	target_compile_definitions(bench_serialization PRIVATE WITH_${upper})
endfunction()

find_package(Protobuf QUIET)
if(Protobuf_FOUND AND Protobuf_PROTOC_EXECUTABLE)
	protobuf_generate_cpp(proto_source proto_header Records.proto)
	add_serialization_peer(Protobuf protobuf::libprotobuf ${proto_source} ${proto_header})
	target_include_directories(serialization_peer_Protobuf SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()

find_package(cereal QUIET)
if(cereal_FOUND)
	add_serialization_peer(Cereal cereal::cereal)
	# RapidJSON 1.1.0, which cereal includes, has an unused member function that clang 19 rejects when it parses it.
	target_compile_options(serialization_peer_Cereal PRIVATE
		"$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")
endif()

find_package(nlohmann_json REQUIRED)
add_serialization_peer(Nlohmann nlohmann_json::nlohmann_json)
