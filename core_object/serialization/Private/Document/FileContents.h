#pragma once

#include "Document/Document.h"
#include "Serialization/CustomVersion.h"
#include "UObject/ObjectFlags.h"

namespace ZConstruct::Detail::Saving
{
/** What a file says about one object, besides its properties. Texts that it does not give are empty. */
struct FObjectRow
{
	FValue Record;
	FStringView Key = {};
	FStringView Name = {};
	FStringView Class = {};
	FStringView Outer = {};
	FStringView Flags = {};

	/** The row that it is listed in. */
	int32 Parent = INDEX_NONE;
	bool bHasData = false;
};

/** The objects of a document, each before its inners. Finding them needs no classes. */
struct FFileContents
{
	FStatus Read(const FDocument& Document);

	/** Adds the object of a record, and those listed in it. */
	FStatus AddObject(const FDocument& Document, FStringView Key, FValue Record, int32 Parent);

	TArray<FObjectRow> Rows;
	FValue Root;
	FCustomVersionContainer CustomVersions;
	FValue CustomVersionsPlace;
	TArray<FValue> UnknownMembers;

private:
	FStatus AddObjects(const FDocument& Document, FValue List, int32 Parent);
	FStatus ReadCustomVersions(const FDocument& Document, FValue List);
};

/** The flags that a package's file records, and their names. */
inline constexpr struct
{
	EObjectFlags Flag;
	const TCHAR* Name;
} SavedFlags[] = {{RF_Public, "Public"}, {RF_Standalone, "Standalone"}, {RF_Transactional, "Transactional"},
	{RF_ArchetypeObject, "ArchetypeObject"}};

/** What a named object directly in a package is loaded with. */
inline constexpr EObjectFlags AssetFlags = RF_Public | RF_Standalone;

/** Whether the member of an object's record is one that is not a property. */
bool IsObjectKey(FStringView Name);
}
