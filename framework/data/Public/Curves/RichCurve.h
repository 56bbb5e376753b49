#pragma once

#include "Curves/RealCurve.h"

#include "RichCurve.generated.h"

/** Where a cubic key's tangents come from. */
UENUM(BlueprintType)
enum ERichCurveTangentMode : int
{
	RCTM_Auto, // The slope between its neighbours, and flat at either end of the curve.
	RCTM_User,
	RCTM_Break,
	RCTM_None,
	RCTM_SmartAuto, // As auto, but never overshooting a neighbour.
};

/** Which of a key's tangents have a length of their own. The others reach a third of the way to the neighbour. */
UENUM(BlueprintType)
enum ERichCurveTangentWeightMode : int
{
	RCTWM_WeightedNone,
	RCTWM_WeightedArrive,
	RCTWM_WeightedLeave,
	RCTWM_WeightedBoth,
};

/** One key of an FRichCurve. A tangent is a change of value for each unit of time. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FRichCurveKey
{
	GENERATED_BODY()

	FRichCurveKey() = default;
	FRichCurveKey(float InTime, float InValue)
		: Time(InTime)
		, Value(InValue)
	{
	}
	FRichCurveKey(
		float InTime, float InValue, float InArriveTangent, float InLeaveTangent, ERichCurveInterpMode InInterpMode)
		: InterpMode(InInterpMode)
		, Time(InTime)
		, Value(InValue)
		, ArriveTangent(InArriveTangent)
		, LeaveTangent(InLeaveTangent)
	{
	}

	bool operator==(const FRichCurveKey& Other) const = default;

	UPROPERTY()
	TEnumAsByte<ERichCurveInterpMode> InterpMode = RCIM_Linear;

	UPROPERTY()
	TEnumAsByte<ERichCurveTangentMode> TangentMode = RCTM_Auto;

	UPROPERTY()
	TEnumAsByte<ERichCurveTangentWeightMode> TangentWeightMode = RCTWM_WeightedNone;

	UPROPERTY(EditAnywhere, Category = Key)
	float Time = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float Value = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float ArriveTangent = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float ArriveTangentWeight = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float LeaveTangent = 0;

	UPROPERTY(EditAnywhere, Category = Key)
	float LeaveTangentWeight = 0;
};

/** A curve whose keys each have their own interpolation and tangents. */
USTRUCT()
struct ENGINEDATA_API FRichCurve : public FRealCurve
{
	GENERATED_BODY()

	int32 GetNumKeys() const final { return Keys.Num(); }
	bool IsEmpty() const { return !HasAnyData(); }
	bool IsConstant(float Tolerance = UE_SMALL_NUMBER) const;

	TArray<FRichCurveKey> GetCopyOfKeys() const { return Keys; }
	const TArray<FRichCurveKey>& GetConstRefOfKeys() const { return Keys; }
	auto GetKeyIterator() const { return Keys.CreateConstIterator(); }

	/** These end the program if there is no such key. */
	FRichCurveKey& GetKey(FKeyHandle Handle) { return Keys[GetIndexSafe(Handle)]; }
	FRichCurveKey GetKey(FKeyHandle Handle) const { return GetKeyRef(Handle); }
	const FRichCurveKey& GetKeyRef(FKeyHandle Handle) const { return Keys[GetIndexSafe(Handle)]; }
	FRichCurveKey GetFirstKey() const { return Keys[0]; }
	FRichCurveKey GetLastKey() const { return Keys.Last(); }

	/** They may be in any order. */
	void SetKeys(TArray<FRichCurveKey> NewKeys);

	ERichCurveTangentMode GetKeyTangentMode(FKeyHandle Handle) const;
	void SetKeyTangentMode(FKeyHandle Handle, ERichCurveTangentMode Mode, bool bAutoSetTangents = true);
	void SetKeyTangentWeightMode(FKeyHandle Handle, ERichCurveTangentWeightMode Mode, bool bAutoSetTangents = true);

	/** Works out the automatic tangents of cubic keys. A tension of 1 makes them flat. */
	void AutoSetTangents(float Tension = 0);

	bool operator==(const FRichCurve& Other) const { return Keys == Other.Keys && HasSameEnds(Other); }

	UPROPERTY(EditAnywhere, Category = Curve)
	TArray<FRichCurveKey> Keys;

protected:
	FRichCurveKey ReadKey(int32 Index) const final { return Keys[Index]; }
	void WriteKey(int32 Index, const FRichCurveKey& Key) final { Keys[Index] = Key; }
	void InsertKey(int32 Index, const FRichCurveKey& Key) final { Keys.Insert(Key, Index); }
	void RemoveKey(int32 Index) final { Keys.RemoveAt(Index); }
	void OnKeysChanged() final { AutoSetTangents(); }
};

/** One of the curves of an object, with its name. */
template <class TCurvePointer>
struct FRichCurveEditInfoTemplate
{
	FRichCurveEditInfoTemplate(TCurvePointer InCurve = nullptr, FName InName = FName())
		: CurveName(InName)
		, CurveToEdit(InCurve)
	{
	}

	bool operator==(const FRichCurveEditInfoTemplate& Other) const = default;

	FName CurveName;
	TCurvePointer CurveToEdit;
};

using FRichCurveEditInfo = FRichCurveEditInfoTemplate<FRealCurve*>;
using FRichCurveEditInfoConst = FRichCurveEditInfoTemplate<const FRealCurve*>;
