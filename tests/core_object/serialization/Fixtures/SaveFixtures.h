#pragma once

#include "CoreMinimal.h"
#include "UObject/Interface.h"
#include "UObject/SoftObjectPtr.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "SaveFixtures.generated.h"

UENUM()
enum class ESaveMood : uint8
{
	Calm,
	Angry,
	Asleep = 200
};

UENUM(Flags)
enum class ESaveAccess : uint32
{
	None = 0,
	Read = 1,
	Write = 2,
	Run = 4
};

UENUM()
enum ESaveSide : int
{
	Side_Left,
	Side_Right
};

DECLARE_DYNAMIC_DELEGATE_OneParam(FSaveCallback, int32, Amount);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FSaveEvent, int32, Amount);

UINTERFACE()
class USaveLinked : public UInterface
{
	GENERATED_BODY()
};

class ISaveLinked
{
	GENERATED_BODY()
};

USTRUCT()
struct FSaveStats
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Level = 1;

	UPROPERTY()
	float Weight = 2.5F;

	UPROPERTY()
	FString Title = "Plain";

	UPROPERTY(Transient)
	int32 Cache = 0;
};

USTRUCT()
struct FSaveTree
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Value = 0;

	UPROPERTY()
	TArray<FSaveTree> Branches;
};

/** Stores what is no property. */
USTRUCT()
struct FSavePacked
{
	GENERATED_BODY()

	bool Serialize(FArchive& Archive)
	{
		Archive << Hidden << Owner;
		return true;
	}
	void PostSerialize(const FArchive& Archive) { bWasLoaded = Archive.IsLoading(); }

	UPROPERTY()
	TObjectPtr<UObject> Owner;

	int32 Hidden = 0;
	bool bWasLoaded = false;
};

template <>
struct TStructOpsTypeTraits<FSavePacked> : TStructOpsTypeTraitsBase2<FSavePacked>
{
	enum
	{
		WithSerializer = true,
		WithPostSerialize = true
	};
};

UCLASS()
class USaveNode : public UObject, public ISaveLinked
{
	GENERATED_BODY()

public:
	void PreSave(FObjectPreSaveContext SaveContext) override;
	void PostLoad() override;

	UFUNCTION()
	void Add(int32 Amount) { Value += Amount; }

	UFUNCTION()
	void Say(const FString& Words) { Value = Words.Len(); }

	UPROPERTY()
	int32 Value = 0;

	UPROPERTY()
	TObjectPtr<USaveNode> Next;

	UPROPERTY()
	TArray<TObjectPtr<UObject>> Others;

	UPROPERTY()
	TSoftObjectPtr<USaveNode> Later;

	int32 NumPreSaves = 0;
	int32 NextValueAtPostLoad = -1;

	/** The names of the nodes, in the order of their PostLoad. */
	static inline FString PostLoads;
};

UCLASS()
class USaveFancyNode : public USaveNode
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FString Ribbon;
};

UCLASS(Abstract)
class USaveAbstract : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class USaveEditorNote : public UObject
{
	GENERATED_BODY()

public:
	bool IsEditorOnly() const override { return true; }
};

/** Has every kind of property. */
UCLASS()
class USaveEverything : public UObject
{
	GENERATED_BODY()

public:
	// clang-format off
	UPROPERTY() bool bPlain = true;
	UPROPERTY() uint8 bFirstBit : 1;
	UPROPERTY() uint8 bSecondBit : 1;
	UPROPERTY() int8 Int8 = 0;
	UPROPERTY() int16 Int16 = 0;
	UPROPERTY() int32 Int32 = 7;
	UPROPERTY() int64 Int64 = 0;
	UPROPERTY() uint8 Byte = 9;
	UPROPERTY() uint16 UInt16 = 0;
	UPROPERTY() uint32 UInt32 = 0;
	UPROPERTY() uint64 UInt64 = 0;
	UPROPERTY() float Float = 1;
	UPROPERTY() double Double = 0;
	UPROPERTY() ESaveMood Mood = ESaveMood::Calm;
	UPROPERTY() ESaveAccess Access = ESaveAccess::None;
	UPROPERTY() TEnumAsByte<ESaveSide> Side;
	UPROPERTY() FString String = "default";
	UPROPERTY() std::string StdString;
	UPROPERTY() FName Name;
	UPROPERTY() FText Text;
	UPROPERTY() FSaveStats Stats;
	UPROPERTY() FSaveTree Tree;
	UPROPERTY() FVector Vector;
	UPROPERTY() FTransform Transform;
	UPROPERTY() FMatrix Matrix;
	UPROPERTY() FColor Color;
	UPROPERTY() FGuid Guid;
	UPROPERTY() FDateTime Date;
	UPROPERTY() FSoftObjectPath Path;
	UPROPERTY() TObjectPtr<USaveNode> Node;
	UPROPERTY() UObject* Raw = nullptr;
	UPROPERTY() TSubclassOf<USaveNode> NodeClass;
	UPROPERTY() TWeakObjectPtr<USaveNode> Weak;
	UPROPERTY() TSoftObjectPtr<USaveNode> Soft;
	UPROPERTY() TSoftClassPtr<USaveNode> SoftClass;
	UPROPERTY() TScriptInterface<ISaveLinked> Linked;
	UPROPERTY() FSaveCallback Callback;
	UPROPERTY() FSaveEvent Event;
	UPROPERTY() int32 Fixed[3] = {1, 2, 3};
	UPROPERTY() FSaveStats FixedStats[2];
	UPROPERTY() TArray<int32> Numbers = {4, 5};
	UPROPERTY() TArray<int32> Counts;
	UPROPERTY() TArray<uint8> Bytes;
	UPROPERTY() TArray<double> Reals;
	UPROPERTY() TArray<FString> Strings;
	UPROPERTY() TArray<FSaveStats> ManyStats;
	UPROPERTY() TArray<TObjectPtr<USaveNode>> Nodes;
	UPROPERTY() TSet<FName> Tags;
	UPROPERTY() TMap<FString, FSaveStats> StatsByName;
	UPROPERTY() TMap<int64, FText> TextsByNumber;
	UPROPERTY() TMap<ESaveMood, float> Chances;
	UPROPERTY() TMap<FGuid, bool> Seen;
	UPROPERTY() TMap<FIntPoint, FString> Cells;
	UPROPERTY() TMap<TObjectPtr<USaveNode>, int32> Scores;
	UPROPERTY() TOptional<int32> MaybeNumber = 3;
	UPROPERTY() TOptional<FSaveStats> MaybeStats;
	UPROPERTY() TOptional<TObjectPtr<USaveNode>> MaybeNode;
	UPROPERTY() std::vector<std::vector<int32>> Grid;
	UPROPERTY() std::array<float, 2> Pair = {};
	UPROPERTY() std::optional<std::string> MaybeString;
	UPROPERTY() std::map<std::string, int32> Ordered;
	UPROPERTY() std::unordered_map<int32, std::string> Unordered;
	// clang-format on
};

UCLASS()
class USavePart : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Size = 1;

	UPROPERTY()
	TObjectPtr<UObject> AttachedTo;
};

UCLASS()
class USaveActor : public UObject
{
	GENERATED_BODY()

public:
	USaveActor();

	UPROPERTY(SaveGame)
	int32 Health = 100;

	UPROPERTY(SaveGame)
	FSaveStats Stats;

	UPROPERTY(SaveGame)
	TObjectPtr<UObject> Friend;

	UPROPERTY()
	FString Label;

	UPROPERTY(Transient)
	int32 Frame = 0;

	UPROPERTY(meta = (InlineJson))
	FString Extra;

#if WITH_EDITORONLY_DATA
	UPROPERTY()
	FString Comment;
#endif

	UPROPERTY()
	TObjectPtr<USavePart> Body;

	UPROPERTY()
	TObjectPtr<USavePart> Hat;
};

/** Stores bytes of its own before and after its properties. */
UCLASS()
class USaveCustom : public UObject
{
	GENERATED_BODY()

public:
	static const FGuid VersionKey;

	void Serialize(FArchive& Archive) override;
	void PostLoad() override;

	UPROPERTY()
	int32 Visible = 0;

	UPROPERTY()
	TArray<FSavePacked> Packed;

	FName Before;
	TArray<int32> After;
	TObjectPtr<USaveNode> Secret; // zht: allow(untracked-pointer)
	int32 VersionAtPostLoad = 0;
};
