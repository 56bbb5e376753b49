# Writes the notices that go with an exported game's player. The texts are where Debian and its derivatives keep them.
function(zconstruct_gather_game_licences output)
	set(text [[
The player of this game is made with the software below. The story, its pictures and its sounds are not covered here.

ZConstruct                  See below
The GNU C Library           LGPL-2.1-or-later                        https://www.gnu.org/software/libc/
libstdc++ and libgcc        GPL-3.0-or-later with GCC-exception-3.1  https://gcc.gnu.org/
cpp-httplib                 MIT                                      https://github.com/yhirose/cpp-httplib
OpenSSL                     Apache-2.0                               https://www.openssl.org/
zlib                        Zlib                                     https://zlib.net/
Brotli                      MIT                                      https://github.com/google/brotli
CLI11                       BSD-3-Clause                             https://github.com/CLIUtils/CLI11
JSON for Modern C++         MIT                                      https://github.com/nlohmann/json
React                       MIT                                      https://react.dev/
]])
	set(names ZConstruct React)
	set(files "${PROJECT_SOURCE_DIR}/LICENSE" "${ZCONSTRUCT_NODE_MODULES}/react/LICENSE")
	foreach(package IN ITEMS libc6 libstdc++6 libcpp-httplib-dev libssl-dev zlib1g libbrotli1 libcli11-dev nlohmann-json3-dev)
		list(APPEND names ${package})
		list(APPEND files "/usr/share/doc/${package}/copyright")
	endforeach()
	foreach(licence IN ITEMS LGPL-2.1 GPL-3 Apache-2.0)
		list(APPEND names ${licence})
		list(APPEND files "/usr/share/common-licenses/${licence}")
	endforeach()

	foreach(name file IN ZIP_LISTS names files)
		set(part "The machine that built the player did not have this text.\n")
		if(EXISTS "${file}")
			file(READ "${file}" part)
		endif()
		string(APPEND text "\n\n===== ${name} =====\n\n${part}")
	endforeach()
	file(WRITE "${output}.new" "${text}")
	file(COPY_FILE "${output}.new" "${output}" ONLY_IF_DIFFERENT)
	file(REMOVE "${output}.new")
endfunction()
