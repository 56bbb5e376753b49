#pragma once

#include "Converter/JsonForms.h"
#include "UObject/CollectionBlock.h"

namespace ZConstruct::Detail
{
/**
 * One conversion of JSON to reflected values. A false result leaves its reason in Failure.
 * Nothing that the caller owns changes until Commit: reading goes down through its structs, and builds each leaf and
 * container in a spare value. That works for structs that cannot be copied, too.
 */
class FJsonImporter
{
public:
	UE_NONCOPYABLE(FJsonImporter)
	FJsonImporter(
		FJsonPropertyFilter InFilter, bool bInStrict, const FJsonObjectConverter::CustomImportCallback* InCallback)
		: Filter(InFilter)
		, bStrict(bInStrict)
		, Callback(InCallback)
	{
	}
	~FJsonImporter();

	bool ReadMembers(const FJsonObjectConverter::FAttributes& Attributes, const UStruct& Type, void* Container);
	bool ReadComplete(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value);
	bool FailExpecting(FStringView Wanted, const FJsonValue& Found);

	/** Stores all that has been read. Returns true. */
	bool Commit();

	FJsonFailure Failure;

private:
	struct FPendingValue
	{
		const FProperty* Property;
		void* Dest;
		TUniquePtr<FScopedPropertyValue> Spare;
	};

	bool ReadSingle(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value);
	bool ReadByKind(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value);
	bool ReadWhole(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value);
	bool ReadAdjacent(const FJsonValue& Json, FProperty& Element, void* Values, int32 Count);
	bool ReadArray(const FJsonValue& Json, const FArrayProperty& Property, void* Value);
	bool ReadSet(const FJsonValue& Json, const FSetProperty& Property, void* Value);
	bool ReadMap(const FJsonValue& Json, const FMapProperty& Property, void* Value);
	bool ReadEntry(const TSharedPtr<FJsonValue>& Key, const TSharedPtr<FJsonValue>& Json, FScriptMapHelper& Map);
	bool ReadStruct(const TSharedPtr<FJsonValue>& Json, const FStructProperty& Property, void* Value);
	bool ReadBox(const FJsonObject& Json, FStructBox& Box);
	bool ReadInstance(const FJsonObject& Json, const FObjectProperty& Property, void* Value);
	bool CheckKeys(const FJsonObjectConverter::FAttributes& Attributes, const UStruct& Type);

	// In JsonImporterLeaves.cpp.
	bool ReadLeaf(const FJsonValue& Json, const FProperty& Property, void* Value);
	bool ReadNumber(const FJsonValue& Json, const FNumericProperty& Property, void* Value);
	bool ReadString(const FJsonValue& Json, const FProperty& Property, void* Value);
	bool ReadPropertyText(const FString& Text, const FProperty& Property, void* Value);

	/** Has Write fill Dest or, if that is the caller's, a spare that starts as a copy. A false result keeps nothing. */
	bool Stage(const FProperty& Property, void* Dest, TFunctionRef<bool(void*)> Write);

	FJsonPropertyFilter Filter;
	bool bStrict;
	const FJsonObjectConverter::CustomImportCallback* Callback;

	FCollectionBlock Block;
	TArray<FPendingValue> Pending;
	TArray<UObject*> Created;
	UObject* Owner = nullptr; // The innermost object that is being read.
	bool bInSpare = false;
	int32 Depth = 0;
};
}
