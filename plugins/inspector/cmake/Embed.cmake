# Usage: cmake -DFUNCTION=<Name> -DFILES=<file>... -DOUTPUT=<file.cpp> -P Embed.cmake
# Writes a function that lists the files with their bytes. One that is missing, as main.css may be, is left out.

set(type.html text/html)
set(type.js text/javascript)
set(type.css text/css)

set(rows "")
foreach(file IN LISTS FILES)
	if(EXISTS "${file}")
		cmake_path(GET file FILENAME name)
		cmake_path(GET file EXTENSION LAST_ONLY extension)
		file(SIZE "${file}" size)
		file(READ "${file}" bytes HEX)
		string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
		string(APPEND rows "\t\t{\"/${name}\", \"${type${extension}}; charset=utf-8\", \"${bytes}\", ${size}},\n")
	endif()
endforeach()
file(WRITE "${OUTPUT}" "#include \"${FUNCTION}.h\"

TConstArrayView<FWebFile> ${FUNCTION}()
{
	static constexpr FWebFile Files[] = {
${rows}	};
	return Files;
}
")
