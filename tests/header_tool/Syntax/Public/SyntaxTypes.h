#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "SyntaxTypes.generated.h"

// Every kind of property, in the places where Unreal's own tool cannot take one.

namespace game::items
{
using FByte = unsigned char;

UENUM()
enum class ESize : FByte
{
	Small,
	Huge = 255
};

UENUM()
enum class EBalance : int64
{
	Small = -1,
	Least = -9223372036854775807 - 1
};

UENUM(Flags)
enum class EMask : uint64
{
	Top = 1ULL << 63
};

UENUM()
namespace EPhase
{
enum Type
{
	Solid UMETA(DisplayName = "Say \"hi\", C:\\dir?"),
	Liquid
};
}

USTRUCT()
struct SYNTAX_API FKey
{
	GENERATED_USTRUCT_BODY()

	UPROPERTY()
	int32 Id = 0;

	bool operator==(const FKey&) const = default;
	friend uint32 GetTypeHash(const FKey& Key) { return Key.Id; }
};

USTRUCT()
struct FLongKey : FKey
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FLongKey> Parts;
};

UCLASS()
class SYNTAX_API UCrate : public UObject
{
	GENERATED_BODY()

public:
	UENUM()
	enum class ELid
	{
		Open,
		Shut
	};

	USTRUCT()
	struct FLabel
	{
		GENERATED_BODY()

		UPROPERTY()
		ELid Lid = ELid::Shut;
	};

	DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(bool, FOnOpened, UPARAM(ref) FLabel&, Label);

	using FSizes = TMap<FName, TArray<TOptional<ESize>>>;

	UPROPERTY()
	FLabel Label;

	UPROPERTY()
	FOnOpened OnOpened;

	UPROPERTY()
	FSizes Sizes;

	UPROPERTY()
	TEnumAsByte<EPhase::Type> Phase = EPhase::Liquid;

	UPROPERTY()
	TSet<FKey> Keys;

	UPROPERTY()
	mutable int16 Corners[3] = {1, 2, 3};

	UPROPERTY()
	std::size_t Count = 7;

	UPROPERTY()
	std::unordered_map<std::string, std::vector<std::optional<FVector>>> Places;

	UPROPERTY()
	std::map<int32, std::array<float, 2>> Ranges;

	UPROPERTY()
	std::set<std::string, std::greater<>> Words;

	UPROPERTY()
	const ThisClass* Next = nullptr;

	UPROPERTY()
	TArray<TObjectPtr<class UShelf>> Shelves;

	UPROPERTY()
	TWeakObjectPtr<UCrate> Neighbour;

	UPROPERTY()
	TSoftObjectPtr<UCrate> Spare;

	UPROPERTY()
	TSoftClassPtr<UCrate> SpareClass;

	UPROPERTY()
	TSubclassOf<UCrate> Kind = UCrate::StaticClass();

	UPROPERTY()
	UClass* AnyClass = nullptr;

	// zht: allow(unknown-class)
	UPROPERTY()
	class UTextureThatNobodyDefines* Icon = nullptr;

	UPROPERTY()
	bool bSealed : 1 = true;

	UPROPERTY()
	uint32 bHeavy : 1 {0};

	UPROPERTY(Getter, Setter = ChangeWeight)
	float Weight = 1;

	UPROPERTY()
	int32 Volume_DEPRECATED = 0;

#if WITH_EDITORONLY_DATA
	UPROPERTY()
	FText Note;
#endif

#if 0
	UPROPERTY()
	FNoSuchType Ghost;
#endif

	float GetWeight() const { return Weight * 2; }
	void ChangeWeight(float Value) { Weight = Value / 2; }
};

UCLASS(Within = Crate, Config = Game)
class UShelf final : public UCrate
{
	GENERATED_BODY()

public:
	using Super::GetWeight;

	UPROPERTY(Config, ReplicatedUsing = OnRep_Height)
	int32 Height = 0;

	UFUNCTION()
	void OnRep_Height() {}

	void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& /*OutLifetimeProps*/) const override {}
};
}

namespace other
{
UCLASS(meta = (ReflectedName = "OtherCrate"))
class UCrate : public UObject
{
	GENERATED_BODY()
};
}
