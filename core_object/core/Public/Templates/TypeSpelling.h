#pragma once

#include "Containers/StringView.h"

namespace ZConstruct::Detail
{
/** A constant text that names T, which may be incomplete. Unlike an address, it is the same in every library. */
template <class T>
constexpr const char* SpellType()
{
	return __PRETTY_FUNCTION__;
}

/** The qualified name of the type, out of what SpellType returned. */
constexpr FStringView TypeNameIn(std::string_view Spelling)
{
	constexpr std::string_view Lead = "T = ";
	Spelling.remove_prefix(Spelling.find(Lead) + Lead.size());
	Spelling.remove_suffix(1);
	return Spelling;
}

/** Whether two qualified names differ only by scopes that one omits. Compilers differ over inline namespaces. */
CORE_API bool MayNameSameType(FStringView A, FStringView B);
}
