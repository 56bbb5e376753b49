#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"

#include "KismetStringTableLibrary.generated.h"

/** Reads the registered string tables. What is missing is empty. */
UCLASS()
class ENGINE_API UKismetStringTableLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure)
	static bool IsRegisteredTableId(FName TableId);

	UFUNCTION(BlueprintPure)
	static bool IsRegisteredTableEntry(FName TableId, const FString& Key);

	UFUNCTION(BlueprintPure)
	static FString GetTableNamespace(FName TableId);

	UFUNCTION(BlueprintPure)
	static FString GetTableEntrySourceString(FName TableId, const FString& Key);

	UFUNCTION(BlueprintPure)
	static FString GetTableEntryMetaData(FName TableId, const FString& Key, FName MetaDataId);

	UFUNCTION(BlueprintPure)
	static TArray<FName> GetRegisteredStringTables();

	UFUNCTION(BlueprintPure)
	static TArray<FString> GetKeysFromStringTable(FName TableId);

	UFUNCTION(BlueprintPure)
	static TArray<FName> GetMetaDataIdsFromStringTableEntry(FName TableId, const FString& Key);
};
