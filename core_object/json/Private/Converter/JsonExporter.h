#pragma once

#include "Converter/JsonForms.h"

namespace ZConstruct::Detail
{
/** One conversion of reflected values to JSON. A null or false result leaves its reason in Failure. */
class FJsonExporter
{
public:
	FJsonExporter(FJsonPropertyFilter InFilter, const FJsonObjectConverter::CustomExportCallback* InCallback,
		EJsonObjectConversionFlags InFlags)
		: Filter(InFilter)
		, Callback(InCallback)
		, Flags(InFlags)
	{
	}

	bool WriteMembers(const UStruct& Type, const void* Container, FJsonObjectConverter::FAttributes& OutAttributes);
	TSharedPtr<FJsonValue> WriteComplete(FProperty& Property, const void* Value);

	FJsonFailure Failure;

private:
	TSharedPtr<FJsonValue> WriteSingle(FProperty& Property, const void* Value);
	TSharedPtr<FJsonValue> WriteLeaf(const FProperty& Property, const void* Value) const;
	TSharedPtr<FJsonValue> WriteAdjacent(FProperty& Element, const void* Values, int32 Count);
	TSharedPtr<FJsonValue> WriteStruct(const FStructProperty& Property, const void* Value);
	TSharedPtr<FJsonValue> WriteBox(const FStructBox& Box);
	TSharedPtr<FJsonValue> WriteObject(const UStruct& Type, const void* Container);
	TSharedPtr<FJsonValue> WriteOptional(const FOptionalProperty& Property, const void* Value);
	TSharedPtr<FJsonValue> WriteSet(const FSetProperty& Property, const void* Value);
	TSharedPtr<FJsonValue> WriteMap(const FMapProperty& Property, const void* Value);

	/** Runs Write one level deeper, unless that is too deep. */
	TSharedPtr<FJsonValue> Nest(TFunctionRef<TSharedPtr<FJsonValue>()> Write);

	FJsonPropertyFilter Filter;
	const FJsonObjectConverter::CustomExportCallback* Callback;
	EJsonObjectConversionFlags Flags;
	TArray<const void*> OpenObjects;
	int32 Depth = 1;
};
}
