# Runs each command of zpak on the format samples, in the current directory.

function(expect code text)
	execute_process(COMMAND "${ZPAK}" ${ARGN} RESULT_VARIABLE actual OUTPUT_VARIABLE output ERROR_VARIABLE output)
	string(FIND "${output}" "${text}" position)
	if(NOT actual EQUAL code OR position EQUAL -1)
		message(SEND_ERROR "zpak ${ARGN}: expected exit code ${code} and '${text}', but got ${actual}:\n${output}")
	endif()
endfunction()

set(binary "${FORMATS}/graph-v1.zasset")
set(json "${FORMATS}/graph-v1.json")
expect(0 "ok, binary, 5 objects" check "${json}" "${binary}")
expect(0 "\"Int32\": -300" print "${binary}")
expect(0 "" compare "${binary}" "${json}")

expect(0 "" convert "${json}" there.zasset)
expect(0 "" convert there.zasset back.txt --to json)
file(READ "${json}" before)
file(READ back.txt after)
if(NOT before STREQUAL after)
	message(SEND_ERROR "Converting to binary and back changed the JSON:\n${after}")
endif()

string(REPLACE "-300" "25" changed "${before}")
file(WRITE changed.json "${changed}")
expect(1 "Sample.Int32: -300 -> 25" compare "${binary}" changed.json)

file(WRITE broken.json "{\n\"objects\": nope}")
expect(2 "broken.json:2:12: expected a value" convert broken.json there.zasset)
expect(0 "ok, binary" check there.zasset)
expect(2 "absent.json" check absent.json "${json}")
expect(2 "Usage")
