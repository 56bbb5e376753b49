#pragma once

#include "scan/Clang.h"
#include "scan/SourceSet.h"

// A member variable makes the compiler instantiate its type, and containers of a module's own types would be most of
// the parse. A static member has the same type and needs no instantiation, so zht first tries a copy of each header in
// which the container properties are static. If anything then fails to compile, it parses the headers as they are.

namespace Zht
{
inline constexpr std::string_view LightFieldMacro =
	"#define ZHT_LIGHT(...) static __attribute__((annotate(\"zht\")))\n";

/** False if a smaller class could change the meaning of these files without causing an error. */
bool CanLightenFields(const FSourceFiles& Files);

/** Changes Copy, which has the positions of File, and says whether there was anything to change. */
bool LightenFields(const FSourceFile& File, std::string& Copy);

/** Whether this is a member variable that is not static in the real header. */
bool IsField(CXCursor Cursor);
}
