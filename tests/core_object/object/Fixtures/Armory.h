#pragma once

#include "Armory.generated.h"

UCLASS(DefaultToInstanced)
class UJewel : public UObject
{
	GENERATED_BODY()

public:
	virtual void PostInitProperties() override
	{
		Super::PostInitProperties();
		OwnerAtPostInit = Owner;
	}

	UPROPERTY()
	int32 Carats = 1;

	UPROPERTY()
	TObjectPtr<UObject> Owner;

	UPROPERTY(Instanced)
	TObjectPtr<UJewel> Next;

	TWeakObjectPtr<UObject> OwnerAtPostInit;
};

UCLASS()
class URuby : public UJewel
{
	GENERATED_BODY()
};

USTRUCT()
struct FSocket
{
	GENERATED_BODY()

	UPROPERTY(Instanced)
	TObjectPtr<UJewel> Jewel;
};

UCLASS(Abstract, meta = (Rank = 3))
class UWeapon : public UObject
{
	GENERATED_BODY()

public:
	UWeapon(const FObjectInitializer& Initializer = FObjectInitializer::Get());
	virtual void PostInitProperties() override;

	UPROPERTY()
	int32 Damage = 1;

	UPROPERTY(Transient)
	int32 Heat = 0;

	UPROPERTY(Config)
	int32 Price = 10;

	UPROPERTY(Instanced)
	TObjectPtr<UJewel> Pommel;

	UPROPERTY(Instanced)
	TObjectPtr<UJewel> Charm;

	UPROPERTY(Instanced)
	TArray<TObjectPtr<UJewel>> Spares;

	UPROPERTY(Instanced)
	TMap<FName, TObjectPtr<UJewel>> ByName;

	UPROPERTY()
	FSocket Socket;

	UPROPERTY()
	TObjectPtr<UObject> Favorite;

	UPROPERTY()
	TObjectPtr<UJewel> Envied;

	int32 DamageAtPostInit = 0;
	int32 NeverInitialized;
};

/** A long blade. */
UCLASS()
class ULongSword : public UWeapon
{
	GENERATED_BODY()

public:
	ULongSword() { Damage = 7; }
};

UCLASS()
class URoyalSword : public UWeapon
{
	GENERATED_BODY()

public:
	URoyalSword(const FObjectInitializer& Initializer)
		: Super(Initializer.SetDefaultSubobjectClass<URuby>(TEXT("Pommel")).DoNotCreateDefaultSubobject(TEXT("Charm")))
	{
	}
};

UCLASS(Within = Weapon, Transient)
class UEngraving : public UObject
{
	GENERATED_BODY()
};

UCLASS()
class UDeepEngraving : public UEngraving
{
	GENERATED_BODY()
};

UCLASS(Transient)
class USpark : public UObject
{
	GENERATED_BODY()
};

UCLASS(NonTransient)
class UEmber : public USpark
{
	GENERATED_BODY()
};

UCLASS()
class UAlignedPlate : public UObject
{
	GENERATED_BODY()

public:
	alignas(64) uint8 Rivets[1100];
};

UCLASS()
class UHugePlate : public UObject
{
	GENERATED_BODY()

public:
	alignas(256) uint8 Rivets[200000];
};

/** Its constructor does whatever a test puts in GMischief, to show how each mistake is reported. */
UCLASS()
class UMischievous : public UObject
{
	GENERATED_BODY()

public:
	UMischievous();
	virtual void BeginDestroy() override;
	~UMischievous() override;
};

UCLASS()
class UAccomplice : public UObject
{
	GENERATED_BODY()

public:
	UAccomplice();
};

extern void (*GMischief)(UMischievous* Object);
extern bool bGAccompliceReadsDefaults;
extern FString GArmoryEvents;
