#pragma once

#include "PlainDelegate.h"

#include "SyntaxCalls.generated.h"

UINTERFACE()
class UNamed : public UInterface
{
	GENERATED_UINTERFACE_BODY()
};

class INamed
{
	GENERATED_IINTERFACE_BODY()

	UFUNCTION(BlueprintNativeEvent)
	FString GetTitle() const;

	UFUNCTION(BlueprintImplementableEvent)
	void OnRenamed(const FString& Title);

	UFUNCTION(BlueprintCallable)
	virtual int32 CountLetters() const = 0;
};

UINTERFACE()
class URenamable : public UNamed
{
	GENERATED_BODY()
};

class IRenamable : public INamed
{
	GENERATED_BODY() // NOLINT(performance-unnecessary-value-param): NewTitle tests passing by value.

public:
	UFUNCTION(BlueprintNativeEvent)
	bool Retitle(FString NewTitle, FString& OutOldTitle);
};

struct FPadding
{
	virtual ~FPadding() = default;
	double Bytes[3] = {};
};

UCLASS()
class UCaller : public UObject, public FPadding, public IRenamable
{
	GENERATED_UCLASS_BODY()

	FString GetTitle_Implementation() const override { return Title; }
	bool Retitle_Implementation(FString NewTitle, FString& OutOldTitle) override;
	int32 CountLetters() const override { return Title.Len(); }

	static constexpr int32 DefaultTimes = 4;

	// NOLINTBEGIN(performance-unnecessary-value-param): List tests passing by value.
	UFUNCTION()
	[[nodiscard]] static FORCEINLINE double Sum(const int32 Times = DefaultTimes, FVector Step = FVector(1, 2, 3),
		const TMap<int32, int32>& Extra = TMap<int32, int32>(),
		UPARAM(DisplayName = "Text") const FString& Label = TEXT("a,b"), TArray<int32> List = {1, 2})
	{
		return Times * Step.Z + Extra.Num() + Label.Len() + List.Num();
	}
	// NOLINTEND(performance-unnecessary-value-param)

	UFUNCTION()
	int32 Pick(const FString&) const { return 1; }
	int32 Pick(FString&) { return 2; }

	UFUNCTION()
	const FString& ReadTitle() const noexcept { return Title; }

	UFUNCTION(BlueprintNativeEvent)
	int32 Measure(const struct FLeftItem& Item, class UCaller* Other, int32& OutCalls);

	UFUNCTION(BlueprintImplementableEvent)
	int32 Unanswered();

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerSetScore(int32 NewScore);

	UFUNCTION(CustomThunk)
	int32 Twice(int32 Value);
	DECLARE_FUNCTION(execTwice)
	{
		P_GET_STRUCT(int32, Value);
		*static_cast<int32*>(RESULT_PARAM) = 2 * Value;
	}

	UPROPERTY()
	FOnPlain OnPlain;

	UPROPERTY()
	TScriptInterface<INamed> Friend;

	FString Title;
	int32 Score = 0;
};

UCLASS()
class ULoudCaller : public UCaller
{
	GENERATED_BODY()

public:
	int32 Measure_Implementation(const FLeftItem& Item, UCaller* Other, int32& OutCalls) override
	{
		return 10 * Super::Measure_Implementation(Item, Other, OutCalls);
	}
};
