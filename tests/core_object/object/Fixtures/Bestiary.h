#pragma once

#include "Bestiary.generated.h"

UENUM()
enum class EDiet : uint8
{
	/** Eats plants. */
	PlantEater,
	MeatEater = 5 UMETA(DisplayName = "Hunter"),
	Carnivore = 5,
	Anything = 255 UMETA(Hidden),
};

UENUM()
namespace EGait
{
enum Type
{
	Walk,
	Run
};
}

UENUM(Flags)
enum ESenseBits : uint8
{
	SB_Sight = 1,
	SB_Smell = 4,
};

enum class EUnmarked
{
	Only
};

USTRUCT()
struct FPedigree
{
	GENERATED_BODY()

	UPROPERTY()
	FString Name = TEXT("Unknown");

	UPROPERTY()
	TArray<FPedigree> Parents;
};

USTRUCT()
struct FTag
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Number = 0;

	UPROPERTY()
	int32 Scratches = 0;

	bool operator==(const FTag& Other) const { return Number == Other.Number; }
	friend uint32 GetTypeHash(const FTag& Tag) { return Tag.Number; }
};

template <>
struct TStructOpsTypeTraits<FTag> : TStructOpsTypeTraitsBase2<FTag>
{
	enum
	{
		WithIdenticalViaEquality = true
	};
};

USTRUCT()
struct FEarTag : public FTag
{
	GENERATED_BODY()

	UPROPERTY()
	bool bLeft = true;
};

UINTERFACE()
class UNoisy : public UInterface
{
	GENERATED_BODY()
};

class INoisy
{
	GENERATED_BODY()

public:
	virtual int32 GetVolume() const = 0;
};

UINTERFACE()
class UDeafening : public UNoisy
{
	GENERATED_BODY()
};

class IDeafening : public INoisy
{
	GENERATED_BODY()
};

struct FNotReflected
{
	virtual ~FNotReflected() = default;
	int64 Filler = -1;
};

UCLASS(Abstract)
class UBeast : public UObject
{
	GENERATED_BODY()

public:
	virtual int32 CountLegs() const = 0;
};

UCLASS()
class ULion : public UBeast, public FNotReflected, public IDeafening
{
	GENERATED_BODY()

public:
	virtual int32 CountLegs() const override { return 4; }
	virtual int32 GetVolume() const override { return Volume; }

	UPROPERTY()
	int32 Volume = 114;
};

namespace zoo::north
{
UENUM()
enum class EClimate : uint8
{
	Cold
};

UCLASS()
class UPolarLion : public ULion
{
	GENERATED_BODY()
};
}
