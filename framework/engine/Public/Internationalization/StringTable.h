#pragma once

#include "Internationalization/StringTableCore.h"

#include "StringTable.generated.h"

/** An entry of a UStringTable as it is saved. */
USTRUCT()
struct FSavedStringTableEntry
{
	GENERATED_BODY()

	UPROPERTY()
	FString Key;

	UPROPERTY()
	FString SourceString;

	UPROPERTY()
	TMap<FName, FString> MetaData;
};

/** A string table that is an asset. Its ID is its path, as in LOCTABLE("/Game/Text/Menu.Menu", "Quit"). */
UCLASS(BlueprintType)
class ENGINE_API UStringTable : public UObject
{
	GENERATED_BODY()

public:
	[[nodiscard]] FName GetStringTableId() const { return Id; }
	[[nodiscard]] FStringTableConstRef GetStringTable() const { return Table; }
	[[nodiscard]] FStringTableRef GetMutableStringTable() const { return Table; }

	void PostInitProperties() override;
	void Serialize(FArchive& Archive) override;
	void PostLoad() override;
	void PostRename(UObject* OldOuter, FName OldName) override;
	void BeginDestroy() override;

private:
	void Register();
	void Unregister();

	// What was last saved or loaded.
	UPROPERTY()
	FString Namespace;

	UPROPERTY()
	TArray<FSavedStringTableEntry> Entries;

	FName Id;
	FStringTableRef Table = FStringTable::NewStringTable();
};
