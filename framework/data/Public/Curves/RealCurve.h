#pragma once

#include "Curves/KeyHandle.h"

#include "RealCurve.generated.h"

/** How a curve goes from a key to the next. */
UENUM(BlueprintType)
enum ERichCurveInterpMode : int
{
	RCIM_Linear,
	RCIM_Constant,
	RCIM_Cubic,
	RCIM_None, // As constant.
};

/** What a curve does before its first key, or after its last. */
UENUM(BlueprintType)
enum ERichCurveExtrapolation : int
{
	RCCE_Cycle,
	RCCE_CycleWithOffset, // Each cycle starts at the value where the one before ended.
	RCCE_Oscillate,
	RCCE_Linear, // Along the line through the two nearest keys.
	RCCE_Constant,
	RCCE_None, // As constant.
};

struct FRichCurveKey;

/** A value that varies with time, through keys that are in order of time. The base of FRichCurve and FSimpleCurve. */
USTRUCT()
struct ENGINEDATA_API FRealCurve
{
	GENERATED_BODY()

	FRealCurve() = default;
	FRealCurve(const FRealCurve&) = default;
	FRealCurve& operator=(const FRealCurve&) = default;
	virtual ~FRealCurve() = default;

	/** With no keys it gives DefaultValue if that is set, and otherwise Fallback. Safe from any thread. */
	float Eval(float Time, float Fallback = 0) const;

	/** With bUnwindRotation, the value is moved by whole turns to within 180 degrees of the key before. */
	FKeyHandle AddKey(float Time, float Value, bool bUnwindRotation = false, FKeyHandle Handle = FKeyHandle());
	FKeyHandle UpdateOrAddKey(
		float Time, float Value, bool bUnwindRotation = false, float Tolerance = UE_KINDA_SMALL_NUMBER);
	void DeleteKey(FKeyHandle Handle);
	void Reset();

	/** A handle that is not valid reads as zero, and changes nothing. */
	float GetKeyTime(FKeyHandle Handle) const { return GetKeyTimeValuePair(Handle).Key; }
	float GetKeyValue(FKeyHandle Handle) const { return GetKeyTimeValuePair(Handle).Value; }
	TPair<float, float> GetKeyTimeValuePair(FKeyHandle Handle) const;
	void SetKeyTime(FKeyHandle Handle, float Time);
	void SetKeyValue(FKeyHandle Handle, float Value, bool bAutoSetTangents = true);
	ERichCurveInterpMode GetKeyInterpMode(FKeyHandle Handle) const;
	void SetKeyInterpMode(FKeyHandle Handle, ERichCurveInterpMode Mode, bool bAutoSetTangents = true);

	virtual int32 GetNumKeys() const = 0;
	bool HasAnyData() const { return DefaultValue != MAX_flt || GetNumKeys() > 0; }

	/** These give an invalid handle where there is no such key. */
	FKeyHandle FindKey(float Time, float Tolerance = UE_KINDA_SMALL_NUMBER) const;
	FKeyHandle GetKeyHandle(int32 Index) const;
	FKeyHandle GetFirstKeyHandle() const { return GetKeyHandle(0); }
	FKeyHandle GetLastKeyHandle() const { return GetKeyHandle(GetNumKeys() - 1); }
	FKeyHandle GetNextKey(FKeyHandle Handle) const;
	FKeyHandle GetPreviousKey(FKeyHandle Handle) const { return GetKeyHandle(GetIndexSafe(Handle) - 1); }
	auto GetKeyHandleIterator() const { return GetHandles().CreateConstIterator(); }
	int32 GetIndexSafe(FKeyHandle Handle) const { return GetHandles().Find(Handle); }
	bool IsKeyHandleValid(FKeyHandle Handle) const { return GetIndexSafe(Handle) != INDEX_NONE; }
	bool KeyExistsAtTime(float Time, float Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return IsKeyHandleValid(FindKey(Time, Tolerance));
	}

	/** Of the keys. Zeros if there are none. */
	void GetTimeRange(float& OutMin, float& OutMax) const;
	void GetValueRange(float& OutMin, float& OutMax) const;

	void ShiftCurve(float DeltaTime);
	void ScaleCurve(float Origin, float Factor);

	/** Adds a key at each step between the first key and the last, with the curve's value there. */
	void BakeCurve(float Step);

	/** Removes each key that lies in a flat stretch. */
	void RemoveRedundantKeys(float Tolerance);

	/** Brings a time that is in a cycle to within the keys, and adds what the cycles have added to the value. */
	void RemapTimeValue(float& InOutTime, float& InOutValueOffset) const;

	float GetDefaultValue() const { return DefaultValue; }
	void SetDefaultValue(float Value) { DefaultValue = Value; }
	void ClearDefaultValue() { DefaultValue = MAX_flt; }

	/** MAX_flt if it is not set. */
	UPROPERTY(EditAnywhere, Category = Curve)
	float DefaultValue = MAX_flt;

	UPROPERTY()
	TEnumAsByte<ERichCurveExtrapolation> PreInfinityExtrap = RCCE_Constant;

	UPROPERTY()
	TEnumAsByte<ERichCurveExtrapolation> PostInfinityExtrap = RCCE_Constant;

protected:
	/** A subclass stores as much of a key as it has room for. */
	virtual FRichCurveKey ReadKey(int32 Index) const = 0;
	virtual void WriteKey(int32 Index, const FRichCurveKey& Key) = 0;
	virtual void InsertKey(int32 Index, const FRichCurveKey& Key) = 0;
	virtual void RemoveKey(int32 Index) = 0;
	virtual void OnKeysChanged() {}

	void EditKey(FKeyHandle Handle, bool bNotify, TFunctionRef<void(FRichCurveKey&)> Edit);
	FKeyHandle PlaceKey(const FRichCurveKey& Key, FKeyHandle Handle);
	bool HasSameEnds(const FRealCurve& Other) const;

private:
	TArray<FKeyHandle>& GetHandles() const;
	int32 CountKeysUpTo(float Time) const;

	/** One for each key, made when first asked for. */
	mutable TArray<FKeyHandle> Handles;
};
