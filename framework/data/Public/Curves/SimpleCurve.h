#pragma once

#include "Curves/RichCurve.h"

#include "SimpleCurve.generated.h"

/** One key of an FSimpleCurve. */
USTRUCT()
struct ENGINEDATA_API FSimpleCurveKey
{
	GENERATED_BODY()

	FSimpleCurveKey() = default;
	FSimpleCurveKey(float InTime, float InValue)
		: Time(InTime)
		, Value(InValue)
	{
	}

	bool operator==(const FSimpleCurveKey& Other) const = default;

	UPROPERTY(EditAnywhere, Category = Key)
	float Time = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float Value = 0;
};

/** A curve with one interpolation for all its keys, and no tangents. */
USTRUCT()
struct ENGINEDATA_API FSimpleCurve : public FRealCurve
{
	GENERATED_BODY()

	int32 GetNumKeys() const final { return Keys.Num(); }
	TArray<FSimpleCurveKey> GetCopyOfKeys() const { return Keys; }
	const TArray<FSimpleCurveKey>& GetConstRefOfKeys() const { return Keys; }
	auto GetKeyIterator() const { return Keys.CreateConstIterator(); }

	/** These end the program if there is no such key. */
	FSimpleCurveKey& GetKey(FKeyHandle Handle) { return Keys[GetIndexSafe(Handle)]; }
	FSimpleCurveKey GetKey(FKeyHandle Handle) const { return Keys[GetIndexSafe(Handle)]; }
	FSimpleCurveKey GetFirstKey() const { return Keys[0]; }
	FSimpleCurveKey GetLastKey() const { return Keys.Last(); }

	/** They may be in any order. */
	void SetKeys(const TArray<FSimpleCurveKey>& NewKeys);

	using FRealCurve::GetKeyInterpMode;
	using FRealCurve::SetKeyInterpMode;
	ERichCurveInterpMode GetKeyInterpMode() const { return InterpMode; }
	void SetKeyInterpMode(ERichCurveInterpMode Mode) { InterpMode = Mode; }

	bool operator==(const FSimpleCurve& Other) const
	{
		return InterpMode == Other.InterpMode && Keys == Other.Keys && HasSameEnds(Other);
	}

	UPROPERTY()
	TEnumAsByte<ERichCurveInterpMode> InterpMode = RCIM_Linear;

	UPROPERTY(EditAnywhere, Category = Curve)
	TArray<FSimpleCurveKey> Keys;

protected:
	FRichCurveKey ReadKey(int32 Index) const final { return {Keys[Index].Time, Keys[Index].Value, 0, 0, InterpMode}; }
	void WriteKey(int32 Index, const FRichCurveKey& Key) final
	{
		Keys[Index] = {Key.Time, Key.Value};
		InterpMode = Key.InterpMode;
	}
	void InsertKey(int32 Index, const FRichCurveKey& Key) final { Keys.Insert({Key.Time, Key.Value}, Index); }
	void RemoveKey(int32 Index) final { Keys.RemoveAt(Index); }
};
