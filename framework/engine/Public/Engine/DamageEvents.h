#pragma once

#include "Engine/HitResult.h"
#include "GameFramework/DamageType.h"

#include "DamageEvents.generated.h"

/** How damage came about, for AActor::TakeDamage. Test IsOfType(FPointDamageEvent::ClassID) before casting. */
USTRUCT(BlueprintType)
struct ENGINE_API FDamageEvent
{
	GENERATED_BODY()

	FDamageEvent() = default;
	explicit FDamageEvent(TSubclassOf<UDamageType> InDamageTypeClass)
		: DamageTypeClass(InDamageTypeClass)
	{
	}
	FDamageEvent(const FDamageEvent&) = default;
	FDamageEvent& operator=(const FDamageEvent&) = default;
	virtual ~FDamageEvent() = default;

	static constexpr int32 ClassID = 0;
	virtual int32 GetTypeID() const { return ClassID; }
	virtual bool IsOfType(int32 Id) const { return Id == ClassID || Id == GetTypeID(); }

	UPROPERTY()
	TSubclassOf<UDamageType> DamageTypeClass;
};

/** Damage at one point, from one direction. */
USTRUCT()
struct ENGINE_API FPointDamageEvent : public FDamageEvent
{
	GENERATED_BODY()

	FPointDamageEvent() = default;
	FPointDamageEvent(float InDamage, const FHitResult& InHitInfo, const FVector& InShotDirection,
		TSubclassOf<UDamageType> InDamageTypeClass)
		: FDamageEvent(InDamageTypeClass)
		, Damage(InDamage)
		, ShotDirection(InShotDirection)
		, HitInfo(InHitInfo)
	{
	}

	static constexpr int32 ClassID = 1;
	int32 GetTypeID() const override { return ClassID; }

	UPROPERTY()
	float Damage = 0;

	UPROPERTY()
	FVector ShotDirection;

	UPROPERTY()
	FHitResult HitInfo;
};

/** Full damage within the inner radius, falling to the minimum at the outer one. */
USTRUCT(BlueprintType)
struct ENGINE_API FRadialDamageParams
{
	GENERATED_BODY()

	/** From 1 down to 0. */
	float GetDamageScale(float Distance) const;

	UPROPERTY(EditAnywhere, Category = Damage)
	float BaseDamage = 0;

	UPROPERTY(EditAnywhere, Category = Damage)
	float MinimumDamage = 0;

	UPROPERTY(EditAnywhere, Category = Damage)
	float InnerRadius = 0;

	UPROPERTY(EditAnywhere, Category = Damage)
	float OuterRadius = 0;

	/** The exponent of the fall; 0 is no fall. */
	UPROPERTY(EditAnywhere, Category = Damage)
	float DamageFalloff = 1;
};

/** Damage that spreads from a point. TakeDamage scales it by the distance to the nearest hit, or else to the actor. */
USTRUCT()
struct ENGINE_API FRadialDamageEvent : public FDamageEvent
{
	GENERATED_BODY()

	static constexpr int32 ClassID = 2;
	int32 GetTypeID() const override { return ClassID; }

	UPROPERTY()
	FRadialDamageParams Params;

	UPROPERTY()
	FVector Origin;

	UPROPERTY()
	TArray<FHitResult> ComponentHits;
};
