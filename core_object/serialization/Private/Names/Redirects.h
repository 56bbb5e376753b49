#pragma once

#include "Misc/Optional.h"
#include "UObject/CoreRedirects.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Detail::Saving
{
/** The redirects of the config and of the code, read on first use. Each function returns empty if none applies. */
class FRedirects
{
public:
	/** The new path or name of a package, an object or a type. */
	FString FindPath(FStringView Path, bool bIsClassOfInstance);

	/** The new name of a property or function of Owner or of one of its parents. */
	FString FindMember(ECoreRedirectFlags Type, const UStruct* Owner, FStringView Name);
	FString FindEnumerator(const UEnum* Enum, FStringView Name);

private:
	const TArray<FCoreRedirect>& GetAll();
	bool NamesType(FStringView Pattern, const UField* Type);

	/** Applies Rename(Redirect, Name) for as long as some redirect changes the name. */
	template <class TRename>
	FString Follow(FStringView Name, TRename&& Rename);

	TOptional<TArray<FCoreRedirect>> All;
};
}
