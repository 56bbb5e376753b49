#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "Machine.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMachineSignal);

UCLASS()
class UMachinePart : public UObject
{
	GENERATED_BODY()

public:
	void PostDuplicate(bool /*bDuplicateForPIE*/) override { Calls += "D"; }
	void PostLoad() override
	{
		Calls += "L";
		const auto* Outer = Cast<UMachinePart>(GetOuter());
		bWasBeforeOuter = Outer && Outer->Calls.IsEmpty();
	}

	UFUNCTION()
	void Wear() { ++Level; }

	UPROPERTY()
	int32 Level = 1;

	UPROPERTY()
	TObjectPtr<UObject> Link;

	FString Calls;
	bool bWasBeforeOuter = false;
};

USTRUCT()
struct FMachineSlot
{
	GENERATED_BODY()

	UPROPERTY(Instanced)
	TObjectPtr<UMachinePart> Part;

	UPROPERTY(Transient)
	int32 Heat = 20;
};

USTRUCT()
struct FMachineLicense
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Number = 0;

	TUniquePtr<int32> Handle;

	void PostSerialize(const FArchive& /*Archive*/) { Handle = MakeUnique<int32>(Number); }
};

template <>
struct TStructOpsTypeTraits<FMachineLicense> : TStructOpsTypeTraitsBase2<FMachineLicense>
{
	enum
	{
		WithPostSerialize = true
	};
};

UCLASS()
class UMachine : public UMachinePart
{
	GENERATED_BODY()

public:
	UMachine()
	{
		Motor = CreateDefaultSubobject<UMachinePart>("Motor");
		BuiltInMotor = Motor;
	}

	void Serialize(FArchive& Archive) override
	{
		static const FGuid Key(1, 2, 3, 4);
		Super::Serialize(Archive);
		if (Archive.IsSaving())
		{
			Archive.SetCustomVersion(Key, 3, "Machine");
		}
		if (Archive.CustomVer(Key) == 3)
		{
			Archive << Secret << SecretPart;
		}
	}

	UPROPERTY(Instanced)
	TObjectPtr<UMachinePart> Motor;

	UPROPERTY(Instanced)
	TArray<TObjectPtr<UMachinePart>> Parts;

	UPROPERTY()
	TMap<TObjectPtr<UMachinePart>, FMachineSlot> Slots;

	UPROPERTY()
	TWeakObjectPtr<UMachinePart> Watched;

	UPROPERTY()
	FMachineSignal OnUsed;

	UPROPERTY()
	FMachineLicense License;

	UPROPERTY()
	TArray<FMachineSlot> Rack;

	UPROPERTY()
	TOptional<FMachineSlot> Spare;

	UPROPERTY(Transient)
	int32 Cache = 1;

	UPROPERTY(DuplicateTransient)
	int32 Serial = 2;

	UPROPERTY(NonPIEDuplicateTransient)
	int32 Session = 3;

	UMachinePart* BuiltInMotor; // zht: allow(untracked-pointer)
	UObject* SecretPart = nullptr; // zht: allow(untracked-pointer)
	FString Secret;
};
