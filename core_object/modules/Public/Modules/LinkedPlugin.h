#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** The static object by which zconstruct_add_plugin tells FProject of a plugin. It links itself into a list. */
struct COREUOBJECT_API FLinkedPlugin
{
	explicit FLinkedPlugin(const char* InFile) noexcept;

	/** Where the .uplugin file was when the program was built. */
	const char* File;
	const FLinkedPlugin* Next;
};
}
