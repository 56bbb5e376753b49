#pragma once

#include "Containers/ArrayView.h"
#include "Containers/Map.h"
#include "Misc/EnumClassFlags.h"
#include "Misc/Result.h"

/** What a redirect renames, and how it matches. */
enum class ECoreRedirectFlags : uint32
{
	None = 0,
	Type_Object = 1u << 0,
	Type_Class = 1u << 1,
	Type_Struct = 1u << 2,
	Type_Enum = 1u << 3,
	Type_Function = 1u << 4,
	Type_Property = 1u << 5,
	Type_Package = 1u << 6,
	Category_InstanceOnly = 1u << 7, // Changes the class of saved objects, but not references to the class.
	Option_MatchSubstring = 1u << 8, // Replaces OldName wherever it is part of a name.
};
ENUM_CLASS_FLAGS(ECoreRedirectFlags)

/**
 * One rename. A class or struct is "Sword" or "/Script/Game.Sword", without its prefix letter; an enum keeps its E.
 * A property or function is "Sword.Damage", and its new name may be just "Power".
 */
struct FCoreRedirect
{
	FCoreRedirect(ECoreRedirectFlags InFlags, FString InOldName, FString InNewName)
		: RedirectFlags(InFlags)
		, OldName(MoveTemp(InOldName))
		, NewName(MoveTemp(InNewName))
	{
	}

	ECoreRedirectFlags RedirectFlags;
	FString OldName;
	FString NewName;

	/** For an enum: old enumerators and their new names. */
	TMap<FString, FString> ValueChanges;
};

/**
 * The renames that loading applies to old files: those in the [CoreRedirects] section of the Engine config, and those
 * added here. Game thread only.
 */
struct COREUOBJECT_API FCoreRedirects
{
	/** Adds all or, logging why with Source, none. */
	static bool AddRedirectList(TConstArrayView<FCoreRedirect> Redirects, FStringView Source);

	/** Says whether all of them were there. */
	static bool RemoveRedirectList(TConstArrayView<FCoreRedirect> Redirects, FStringView Source);

	/** Reads one config line, from a key such as ClassRedirects and a value such as (OldName="A",NewName="B"). */
	static TResult<FCoreRedirect> Parse(FStringView Key, FStringView Value);
};
