#pragma once

#include "UObject/Object.h"
#include "UObject/PropertyChangedEvent.h"

#include <map>
#include <optional>

#include "Machine.generated.h"

UENUM()
enum class EFuel : uint8
{
	Coal,
	Oil UMETA(DisplayName = "Lamp oil"),
	Magic UMETA(Hidden),
};

UENUM(Flags)
enum class ESafety : uint8
{
	Valve = 1,
	Guard = 2,
	Alarm = 4,
};

/** What the maker promises. */
USTRUCT()
struct FRating
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (ClampMax = 9))
	int32 Grade = 3;

	UPROPERTY(VisibleAnywhere)
	FString Inspector = "Board of Trade";
};

UCLASS(Abstract, EditInlineNew)
class UPart : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	float Wear = 0;
};

UCLASS()
class UGear : public UPart
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	int32 Teeth = 24;
};

UCLASS()
class UBelt : public UPart
{
	GENERATED_BODY()
};

UCLASS()
class UBolt : public UObject
{
	GENERATED_BODY()
};

/** A machine with a field of every sort. */
UCLASS(HideCategories = (Secrets))
class UMachine : public UObject
{
	GENERATED_BODY()

public:
	UMachine() { Drive = CreateDefaultSubobject<UGear>("Drive"); }

	virtual void PreEditChange(FProperty* Property) override;
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
	virtual bool CanEditChange(const FProperty* Property) const override;

	/** Adds to the pressure, and gives what it is then. */
	UFUNCTION()
	int32 Stoke(int32 Amount, EFuel With = EFuel::Coal) { return Pressure += Amount * (With == EFuel::Oil ? 2 : 1); }

	UFUNCTION()
	void Describe(const UMachine* Other, const FVector& Where, FString& Words) const;

	UFUNCTION()
	void MakeBolts(int32 Count);

	UFUNCTION()
	TArray<FString> ListMakers() const { return {"Watt", "Newcomen"}; }

	void SetSerial(int64 NewSerial) { Serial = NewSerial | 1; }

	UPROPERTY(EditAnywhere, Category = Plate)
	FString Title = "Engine";

	UPROPERTY(EditAnywhere, Category = Plate, meta = (GetOptions = ListMakers))
	FName Maker = "Watt";

	UPROPERTY(EditAnywhere, Category = Plate)
	FColor Paint = FColor(40, 120, 80);

	UPROPERTY(VisibleAnywhere, Category = Plate)
	int32 Built = 1851;

	UPROPERTY(EditAnywhere, Category = Plate, AdvancedDisplay, Setter)
	int64 Serial = 1;

	UPROPERTY(EditAnywhere, Category = Plate, AdvancedDisplay, meta = (MultiLine))
	FText Notes;

	/** Above 100 the boiler bursts. */
	UPROPERTY(EditAnywhere, Category = Boiler, meta = (ClampMin = 0, ClampMax = 100, Units = psi))
	int32 Pressure = 40;

	UPROPERTY(EditAnywhere, Category = Boiler)
	uint8 bSealed : 1 = false;

	UPROPERTY(EditAnywhere, Category = Boiler)
	uint8 bLit : 1 = true;

	UPROPERTY(EditAnywhere, Category = Boiler, meta = (EditCondition = "bLit"))
	EFuel Fuel = EFuel::Coal;

	UPROPERTY(EditAnywhere, Category = Boiler,
		meta = (EditCondition = "Fuel == EFuel::Oil && !(Pressure * 2 > 150)", EditConditionHides))
	float Wick = 0.1f;

	UPROPERTY(EditAnywhere, Category = Boiler)
	ESafety Safety = ESafety::Valve;

	UPROPERTY(EditAnywhere, Category = Works)
	FVector Size{2, 1, 1.5};

	UPROPERTY(EditAnywhere, Category = Works)
	FRating Rating;

	UPROPERTY(EditAnywhere, Category = Works)
	TObjectPtr<UMachine> Feeds;

	UPROPERTY(EditAnywhere, Category = Works, NoClear)
	TSubclassOf<UPart> SpareKind = UGear::StaticClass();

	UPROPERTY(EditAnywhere, Category = Works, Instanced)
	TObjectPtr<UPart> Drive;

	UPROPERTY(EditAnywhere, Category = Stores, Instanced)
	TArray<TObjectPtr<UPart>> Spares;

	UPROPERTY(EditAnywhere, Category = Stores)
	TArray<FString> Crew = {"Ada", "Brunel"};

	UPROPERTY(EditAnywhere, Category = Stores)
	TMap<FName, int32> Stock = {{"Coal", 12}, {"Oil", 3}};

	UPROPERTY(EditAnywhere, Category = Stores, AdvancedDisplay)
	TSet<int32> Shifts;

	UPROPERTY(EditAnywhere, Category = Stores, AdvancedDisplay)
	std::map<int32, FRating> Trials;

	UPROPERTY(EditAnywhere, Category = Stores, AdvancedDisplay)
	std::optional<double> Price;

	UPROPERTY(EditAnywhere, Category = Stores, AdvancedDisplay)
	int32 Dials[3] = {1, 2, 3};

	UPROPERTY(EditDefaultsOnly, Category = Stores, AdvancedDisplay, meta = (EditCondition = "bLitt"))
	int32 Model = 1;

	UPROPERTY(EditAnywhere, Category = Secrets)
	int32 Patent = 0;

	UPROPERTY()
	TArray<TObjectPtr<UBolt>> Bolts;
};
