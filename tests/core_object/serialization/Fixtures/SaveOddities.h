#pragma once

#include "SaveFixtures.h"

#include <set>

#include "SaveOddities.generated.h"

USTRUCT(Atomic)
struct FSaveRange
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Low = 1;

	UPROPERTY()
	int32 High = 2;
};

/** Has no properties, only a text form. */
USTRUCT()
struct FSaveCode
{
	GENERATED_BODY()

	bool ExportTextItem(FString& Out, const FSaveCode&, UObject*, int32, UObject*) const
	{
		Out.AppendInt(Number);
		return true;
	}

	bool ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*)
	{
		const bool bRead = LexTryParseString(Number, Buffer);
		Buffer += bRead ? FCString::Strlen(Buffer) : 0;
		return bRead;
	}

	int32 Number = 0;
};

template <>
struct TStructOpsTypeTraits<FSaveCode> : TStructOpsTypeTraitsBase2<FSaveCode>
{
	enum
	{
		WithExportTextItem = true,
		WithImportTextItem = true
	};
};

/** Has defaults that are not empty, and values that are stored in a way of their own. */
UCLASS()
class USaveOddities : public UObject
{
	GENERATED_BODY()

public:
	USaveOddities() { Event.AddDynamic(this, &USaveOddities::Hear); }

	void Serialize(FArchive& Archive) override
	{
		Super::Serialize(Archive);
		Archive << HiddenWeak << HiddenSoft << HiddenPath;
	}

	UFUNCTION()
	void Hear(int32 Amount) { Code.Number = Amount; }

	// clang-format off
	UPROPERTY() FString String = "default";
	UPROPERTY() FName Name = "default";
	UPROPERTY() TMap<FName, int32> Prices = {{"Axe", 1}};
	UPROPERTY() TSet<int32> Years = {1, 2};
	UPROPERTY() FSaveEvent Event;
	UPROPERTY() TSubclassOf<USaveNode> NodeClass = USaveNode::StaticClass();
	UPROPERTY() FSaveRange Range;
	UPROPERTY() FSaveCode Code;
	UPROPERTY() FTopLevelAssetPath Asset;
	UPROPERTY() TMap<FSoftObjectPath, int32> ByPath;
	UPROPERTY() std::set<USaveNode*> Nodes;
	// clang-format on

	TWeakObjectPtr<USaveNode> HiddenWeak;
	TSoftObjectPtr<USaveNode> HiddenSoft;
	FSoftObjectPath HiddenPath;
};
