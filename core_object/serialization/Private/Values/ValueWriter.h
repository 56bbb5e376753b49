#pragma once

#include "Document/DocumentTables.h"
#include "Values/TypePlan.h"

namespace ZConstruct::Detail::Saving
{
/** Decides how a document refers to objects. A reference is the index of a name, or INDEX_NONE for null. */
class IReferenceSaver
{
public:
	virtual ~IReferenceSaver() = default;

	virtual int32 Refer(const UObject* Object, bool bStrong) = 0;
	virtual int32 ReferSoftly(const FSoftObjectPath& Path) = 0;

	/** Whether the loaded value will be Value if nothing is stored, given that the archetype has Default. */
	virtual bool IsDefault(const UObject* Value, const UObject* Default, bool bStrong) = 0;

	/** A text to sort by that is the same in every run, as far as that can be. */
	virtual FString GetSortKey(const UObject* Object) = 0;
};

/**
 * Writes properties into a document. A Default is what the loader will find in place, so whatever equals it is left
 * out; null leaves out nothing. The archive holds no bytes: it gives the flags, and takes errors and custom versions.
 */
class FValueWriter
{
public:
	FValueWriter(FArchive& InArchive, FDocumentTables& InTables, FByteWriter& InOut, IReferenceSaver& InReferences)
		: Plans(InArchive)
		, Archive(InArchive)
		, Tables(InTables)
		, Out(InOut)
		, References(InReferences)
	{
	}

	/** Defaults may be of a parent of Type. Neither this nor the next ends the record. */
	void WriteProperties(const UStruct* Type, const void* Value, const UStruct* DefaultsType, const void* Defaults);

	/** Calls Serialize: the properties, and any bytes of the object's own. */
	void WriteObject(UObject* Object, const UObject* Archetype);

	/** One single value as the member Key. */
	void WriteItem(FStringView Key, const FProperty* Property, const void* Value, const void* Default);

private:
	class FDataArchive;

	/** Leaves room for the levels that a file puts around the properties of an object. */
	static constexpr int32 MaxValueDepth = 200;

	void WriteMembers(FStructPlan& Plan, const void* Value, const void* Defaults, int32 NumWithDefaults);
	void WriteValue(const FValuePlan& Plan, const void* Value, const void* Default);
	void WriteOtherValue(const FValuePlan& Plan, const void* Value);
	void WriteNestedValue(const FValuePlan& Plan, const void* Value, const void* Default);
	void WriteAny(const FValuePlan& Plan, const void* Value);
	void WriteElements(const FValuePlan& Plan, const void* First, int32 Count, const void* Defaults, int32 Stride);
	void WriteStruct(FStructPlan& Plan, const void* Value, const void* Default);
	void WriteBox(const void* Value); // In StructBoxes.cpp.
	void WriteKeyed(const FValuePlan& Plan, const void* Value);
	void WriteOptional(const FValuePlan& Plan, const void* Value);
	void WriteText(const FText& Text);
	void WriteInlineJson(const FValuePlan& Plan, const FString& Json);
	void WriteReference(int32 Name);
	void WriteDelegate(const FScriptDelegate& Delegate);
	void WriteMulticastDelegate(const FMulticastScriptDelegate& Delegate);
	void WriteData(const FDataArchive& Data);

	const void* GetInitialValue(const FValuePlan& Plan) const;
	TArray<FKeyedEntry> ListEntries(const FValuePlan& Plan, const void* Value);
	int32 NameOfKey(const FValuePlan& Plan, const void* Key);
	int32 NameOfEnumerator(const FValuePlan& Plan, const void* Value);
	int32 NameOf(FName Name);

	// In ValueComparison.cpp. Unlike FProperty::Identical, these ask whether saving would lose anything.
	bool IsSame(const FValuePlan& Plan, const void* Value, const void* Default);
	bool IsSameOther(const FValuePlan& Plan, const void* Value, const void* Default);
	bool AreSame(const FValuePlan& Plan, const void* Values, const void* Defaults, int32 Count);
	bool IsSameStruct(const FStructPlan& Plan, const void* Value, const void* Default);
	bool IsSameKeyed(const FValuePlan& Plan, const void* Value, const void* Default);
	bool IsSameDelegate(const FScriptDelegate& Value, const FScriptDelegate& Default);

	FTypePlans Plans;
	FArchive& Archive;
	FDocumentTables& Tables;
	FByteWriter& Out;
	IReferenceSaver& References;
	TMap<uint64, int32> WrittenNames;
	int32 Depth = 0;
};

FORCEINLINE bool FValueWriter::IsSame(const FValuePlan& Plan, const void* Value, const void* Default)
{
	if (Plan.IsNumber() && Plan.Size >= 4)
	{
		return Plan.Size == 4 ? LoadBytes<uint32>(Value) == LoadBytes<uint32>(Default)
							  : LoadBytes<uint64>(Value) == LoadBytes<uint64>(Default);
	}
	return IsSameOther(Plan, Value, Default);
}
}
