#pragma once

#include "CoreMinimal.h"
#include "Misc/DateTime.h"
#include "Misc/Guid.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "PropertyFixtures.generated.h"

class UMissingTexture;

using FTinyNumber = uint8;

UENUM()
enum class EMetal : FTinyNumber
{
	Iron,
	Silver = 5,
	Mithril = 255
};

UENUM()
enum class ESign : int8
{
	Minus = -1,
	Iron
};

UENUM()
enum class EHuge : uint64
{
	Small,
	Top = 1ull << 63
};

UENUM(Flags)
enum class EPerk : uint16
{
	None = 0,
	Fast = 1,
	Sharp = 2,
	Light = 8
};

UENUM()
enum EHand
{
	LeftHand,
	RightHand
};

/** Its key is the Id alone, which only its own operators know. */
USTRUCT()
struct FBadge
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Id = 7;

	UPROPERTY()
	FString Note;

	bool operator==(const FBadge& Other) const { return Id == Other.Id; }
	friend uint32 GetTypeHash(const FBadge& Badge) { return GetTypeHash(Badge.Id); }
};

/** Can only be moved, points into itself, and counts the values alive. */
USTRUCT()
struct FAnchor
{
	GENERATED_BODY()

	FAnchor() { ++NumAlive; }
	FAnchor(FAnchor&& Other) noexcept
		: Depth(Other.Depth)
		, Chain(Other.Chain)
	{
		++NumAlive;
	}
	~FAnchor() { NumAlive -= Self == this; }

	UPROPERTY()
	int32 Depth = 0;

	UPROPERTY()
	int32 Chain = 0;

	const FAnchor* Self = this;
	static inline int32 NumAlive = 0;
};

USTRUCT()
struct alignas(64) FCacheLine
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Value = 3;
};

/** Has the text form 50%. */
USTRUCT()
struct FPercent
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Points = 0;

	bool ExportTextItem(FString& Out, const FPercent&, UObject*, int32, UObject*) const
	{
		Out.Appendf("%d%%", Points);
		return true;
	}

	bool ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*)
	{
		const FStringView Text(Buffer);
		int32 Sign = 0;
		const bool bRead = Text.FindChar('%', Sign) && LexTryParseString(Points, Text.Left(Sign));
		Buffer += bRead ? Sign + 1 : 0;
		return bRead;
	}
};

template <>
struct TStructOpsTypeTraits<FPercent> : TStructOpsTypeTraitsBase2<FPercent>
{
	enum
	{
		WithExportTextItem = true,
		WithImportTextItem = true
	};
};

UINTERFACE()
class UShiny : public UInterface
{
	GENERATED_BODY()
};

class IShiny
{
	GENERATED_BODY()
};

DECLARE_DYNAMIC_DELEGATE_OneParam(FOnPing, int32, Amount);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnPings, int32, Amount);

UCLASS()
class UPebble : public UObject, public IShiny
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void Ping(int32 Amount)
	{
		Total += Amount;
		if (AfterPing)
		{
			AfterPing();
		}
	}

	UFUNCTION()
	void Greet(const FString& Name) { Total = Name.Len(); }

	UPROPERTY()
	int32 Total = 0;

	UPROPERTY(Instanced)
	TObjectPtr<UPebble> Twin;

	TFunction<void()> AfterPing;
};

UCLASS(DefaultToInstanced)
class UCharm : public UPebble
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void Glow() { ++Total; }

	UPROPERTY()
	bool bIsCursed = false;
};

USTRUCT()
struct FBranch
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FBranch> Children;

	UPROPERTY()
	TObjectPtr<UCharm> Charm;

	UPROPERTY()
	int32 Marks[2] = {};
};

/** A member of every kind. */
USTRUCT()
struct FEverything
{
	GENERATED_BODY()

	// clang-format off
	UPROPERTY() bool bPlain = false;
	UPROPERTY() uint8 bFirst : 1 = 0;
	UPROPERTY() uint8 bSecond : 1 = 0;
	UPROPERTY() uint8 bThird : 1 = 0;
	UPROPERTY() int8 Int8 = 0;
	UPROPERTY() int16 Int16 = 0;
	UPROPERTY() int32 Int32 = 0;
	UPROPERTY() int64 Int64 = 0;
	UPROPERTY() uint8 Byte = 0;
	UPROPERTY() uint16 UInt16 = 0;
	UPROPERTY() uint32 UInt32 = 0;
	UPROPERTY() uint64 UInt64 = 0;
	UPROPERTY() float Float = 0;
	UPROPERTY() double Double = 0;
	UPROPERTY() EMetal Metal = EMetal::Iron;
	UPROPERTY() ESign Sign = ESign::Iron;
	UPROPERTY() EHuge Huge = EHuge::Small;
	UPROPERTY() EPerk Perks = EPerk::None;
	UPROPERTY() TEnumAsByte<EHand> Hand;
	UPROPERTY() FString String;
	UPROPERTY() std::string StdString;
	UPROPERTY() FName Name;
	UPROPERTY() FText Text;
	UPROPERTY() FBadge Badge;
	UPROPERTY() FPercent Percent;
	UPROPERTY() FBranch Tree;
	UPROPERTY() FSoftObjectPath Path;
	UPROPERTY() FGuid Guid;
	UPROPERTY() FDateTime When;
	UPROPERTY() FTimespan Span;
	UPROPERTY() std::string Words[2];
	UPROPERTY() UPebble* Raw = nullptr;
	UPROPERTY() TObjectPtr<UPebble> Strong;
	UPROPERTY() TSubclassOf<UPebble> Class;
	UPROPERTY() TWeakObjectPtr<UPebble> Weak;
	UPROPERTY() TSoftObjectPtr<UPebble> Soft;
	UPROPERTY() TSoftClassPtr<UPebble> SoftClass;
	UPROPERTY() TScriptInterface<IShiny> Shiny;
	UPROPERTY() TObjectPtr<UMissingTexture> Texture; // zht: allow(unknown-class)
	UPROPERTY() FOnPing OnPing;
	UPROPERTY() FOnPings OnPings;
	UPROPERTY() TArray<std::string> Array;
	UPROPERTY() std::vector<std::string> Vector;
	UPROPERTY() std::array<int32, 3> Triple = {};
	UPROPERTY() TSet<FString> Set;
	UPROPERTY() TSet<FBadge> Badges;
	UPROPERTY() std::set<int32> StdSet;
	UPROPERTY() std::unordered_set<std::string> HashedSet;
	UPROPERTY() TMap<int8, std::string> Map;
	UPROPERTY() std::map<int8, std::string> StdMap;
	UPROPERTY() std::unordered_map<int8, std::string> HashedMap;
	UPROPERTY() TOptional<std::string> Optional;
	UPROPERTY() std::optional<FBadge> StdOptional;
	UPROPERTY() TMap<FName, TArray<int32>> Rolls;
	UPROPERTY() std::vector<TMap<FName, TOptional<std::vector<TObjectPtr<UPebble>>>>> Deep;
	UPROPERTY() TMap<TObjectPtr<UPebble>, int32> ByObject;
	UPROPERTY() std::map<UPebble*, int32> StdByObject;
	UPROPERTY() std::unordered_set<UPebble*> HashedObjects;
	UPROPERTY() TArray<FCacheLine> Lines;
	UPROPERTY() TMap<uint8, FCacheLine> LinesByByte;
	UPROPERTY() TOptional<FCacheLine> MaybeLine;
	// clang-format on
};

UCLASS()
class UHarbour : public UObject
{
	GENERATED_BODY()

public:
	int32 GetToll() const { return Toll + 1000; }
	void SetToll(int32 Value) { Toll = Value * 2; }

	// clang-format off
	UPROPERTY() FAnchor Anchor;
	UPROPERTY() TArray<FAnchor> Anchors;
	UPROPERTY() std::vector<FAnchor> StdAnchors;
	UPROPERTY() TMap<int32, TOptional<FAnchor>> Berths;
	UPROPERTY(Instanced) TMap<FName, TArray<TObjectPtr<UPebble>>> Cargo;
	UPROPERTY(Transient) TArray<TObjectPtr<UPebble>> Visitors;
	UPROPERTY(Getter, Setter) int32 Toll = 0;
	// clang-format on
};
