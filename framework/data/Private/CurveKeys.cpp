#include "Curves/SimpleCurve.h"

static uint64 GLastKeyHandle = 0;

FKeyHandle::FKeyHandle()
	: Number(__atomic_add_fetch(&GLastKeyHandle, 1, __ATOMIC_RELAXED))
{
}

TArray<FKeyHandle>& FRealCurve::GetHandles() const
{
	Handles.SetNum(GetNumKeys());
	return Handles;
}

FKeyHandle FRealCurve::GetKeyHandle(int32 Index) const
{
	return GetHandles().IsValidIndex(Index) ? Handles[Index] : FKeyHandle::Invalid();
}

FKeyHandle FRealCurve::GetNextKey(FKeyHandle Handle) const
{
	return IsKeyHandleValid(Handle) ? GetKeyHandle(GetIndexSafe(Handle) + 1) : FKeyHandle::Invalid();
}

FKeyHandle FRealCurve::FindKey(float Time, float Tolerance) const
{
	const int32 Index = CountKeysUpTo(Time + Tolerance) - 1;
	return GetKeyHandle(Index >= 0 && ReadKey(Index).Time >= Time - Tolerance ? Index : INDEX_NONE);
}

FKeyHandle FRealCurve::PlaceKey(const FRichCurveKey& Key, FKeyHandle Handle)
{
	const int32 Index = CountKeysUpTo(Key.Time);
	GetHandles().Insert(Handle, Index);
	InsertKey(Index, Key);
	return Handle;
}

FKeyHandle FRealCurve::AddKey(float Time, float Value, bool bUnwindRotation, FKeyHandle Handle)
{
	if (const int32 Before = CountKeysUpTo(Time) - 1; bUnwindRotation && Before >= 0)
	{
		Value -= 360 * FMath::RoundToFloat((Value - ReadKey(Before).Value) / 360);
	}
	return PlaceKey({Time, Value}, Handle);
}

FKeyHandle FRealCurve::UpdateOrAddKey(float Time, float Value, bool bUnwindRotation, float Tolerance)
{
	const FKeyHandle Found = FindKey(Time, Tolerance);
	SetKeyValue(Found, Value, false);
	return IsKeyHandleValid(Found) ? Found : AddKey(Time, Value, bUnwindRotation);
}

void FRealCurve::DeleteKey(FKeyHandle Handle)
{
	if (const int32 Index = GetIndexSafe(Handle); Index != INDEX_NONE)
	{
		Handles.RemoveAt(Index);
		RemoveKey(Index);
		OnKeysChanged();
	}
}

void FRealCurve::Reset()
{
	while (GetNumKeys() > 0)
	{
		RemoveKey(GetNumKeys() - 1);
	}
	Handles.Reset();
}

void FRealCurve::EditKey(FKeyHandle Handle, bool bNotify, TFunctionRef<void(FRichCurveKey&)> Edit)
{
	if (const int32 Index = GetIndexSafe(Handle); Index != INDEX_NONE)
	{
		FRichCurveKey Key = ReadKey(Index);
		Edit(Key);
		WriteKey(Index, Key);
		bNotify ? OnKeysChanged() : void();
	}
}

TPair<float, float> FRealCurve::GetKeyTimeValuePair(FKeyHandle Handle) const
{
	const FRichCurveKey Key = IsKeyHandleValid(Handle) ? ReadKey(GetIndexSafe(Handle)) : FRichCurveKey();
	return {Key.Time, Key.Value};
}

void FRealCurve::SetKeyTime(FKeyHandle Handle, float Time)
{
	if (IsKeyHandleValid(Handle))
	{
		FRichCurveKey Key = ReadKey(GetIndexSafe(Handle));
		Key.Time = Time;
		DeleteKey(Handle);
		PlaceKey(Key, Handle);
		OnKeysChanged();
	}
}

void FRealCurve::SetKeyValue(FKeyHandle Handle, float Value, bool bAutoSetTangents)
{
	EditKey(Handle, bAutoSetTangents, [&](FRichCurveKey& Key) { Key.Value = Value; });
}

ERichCurveInterpMode FRealCurve::GetKeyInterpMode(FKeyHandle Handle) const
{
	return IsKeyHandleValid(Handle) ? ReadKey(GetIndexSafe(Handle)).InterpMode.GetValue() : RCIM_Linear;
}

void FRealCurve::SetKeyInterpMode(FKeyHandle Handle, ERichCurveInterpMode Mode, bool bAutoSetTangents)
{
	EditKey(Handle, bAutoSetTangents, [&](FRichCurveKey& Key) { Key.InterpMode = Mode; });
}

void FRealCurve::GetTimeRange(float& OutMin, float& OutMax) const
{
	OutMin = GetNumKeys() > 0 ? ReadKey(0).Time : 0;
	OutMax = GetNumKeys() > 0 ? ReadKey(GetNumKeys() - 1).Time : 0;
}

void FRealCurve::GetValueRange(float& OutMin, float& OutMax) const
{
	OutMin = OutMax = GetNumKeys() > 0 ? ReadKey(0).Value : 0;
	for (int32 Index = 1; Index < GetNumKeys(); ++Index)
	{
		OutMin = FMath::Min(OutMin, ReadKey(Index).Value);
		OutMax = FMath::Max(OutMax, ReadKey(Index).Value);
	}
}

void FRealCurve::ShiftCurve(float DeltaTime)
{
	for (int32 Index = 0; Index < GetNumKeys(); ++Index)
	{
		FRichCurveKey Key = ReadKey(Index);
		Key.Time += DeltaTime;
		WriteKey(Index, Key);
	}
}

void FRealCurve::ScaleCurve(float Origin, float Factor)
{
	for (const FKeyHandle Handle : TArray<FKeyHandle>(GetHandles()))
	{
		SetKeyTime(Handle, Origin + (GetKeyTime(Handle) - Origin) * Factor);
	}
}

void FRealCurve::BakeCurve(float Step)
{
	checkf(Step > 0, "BakeCurve needs a step above zero");
	float First = 0;
	float Last = 0;
	GetTimeRange(First, Last);
	TArray<FRichCurveKey> Samples;
	for (int32 Count = 1; First + Count * Step < Last; ++Count)
	{
		Samples.Emplace(First + Count * Step, Eval(First + Count * Step));
	}
	for (const FRichCurveKey& Sample : Samples)
	{
		UpdateOrAddKey(Sample.Time, Sample.Value);
	}
}

void FRealCurve::RemoveRedundantKeys(float Tolerance)
{
	for (int32 Index = GetNumKeys() - 2; Index > 0; --Index)
	{
		const FRichCurveKey Before = ReadKey(Index - 1);
		const FRichCurveKey Key = ReadKey(Index);
		const FRichCurveKey After = ReadKey(Index + 1);
		const float Unevenness = FMath::Max(FMath::Abs(Key.Value - Before.Value), FMath::Abs(Key.Value - After.Value))
			+ FMath::Abs(Before.LeaveTangent) + FMath::Abs(Key.ArriveTangent) + FMath::Abs(Key.LeaveTangent)
			+ FMath::Abs(After.ArriveTangent);
		if (Unevenness <= Tolerance)
		{
			DeleteKey(GetKeyHandle(Index));
		}
	}
}

bool FRealCurve::HasSameEnds(const FRealCurve& Other) const
{
	return DefaultValue == Other.DefaultValue && PreInfinityExtrap == Other.PreInfinityExtrap
		&& PostInfinityExtrap == Other.PostInfinityExtrap;
}

bool FRichCurve::IsConstant(float Tolerance) const
{
	float Min = 0;
	float Max = 0;
	GetValueRange(Min, Max);
	return Max - Min <= Tolerance;
}

void FRichCurve::SetKeys(TArray<FRichCurveKey> NewKeys)
{
	Reset();
	Keys = MoveTemp(NewKeys);
	Keys.StableSort([](const FRichCurveKey& A, const FRichCurveKey& B) { return A.Time < B.Time; });
	AutoSetTangents();
}

ERichCurveTangentMode FRichCurve::GetKeyTangentMode(FKeyHandle Handle) const
{
	return IsKeyHandleValid(Handle) ? GetKeyRef(Handle).TangentMode.GetValue() : RCTM_Auto;
}

void FRichCurve::SetKeyTangentMode(FKeyHandle Handle, ERichCurveTangentMode Mode, bool bAutoSetTangents)
{
	EditKey(Handle, bAutoSetTangents, [&](FRichCurveKey& Key) { Key.TangentMode = Mode; });
}

void FRichCurve::SetKeyTangentWeightMode(FKeyHandle Handle, ERichCurveTangentWeightMode Mode, bool bAutoSetTangents)
{
	EditKey(Handle, bAutoSetTangents, [&](FRichCurveKey& Key) { Key.TangentWeightMode = Mode; });
}

void FSimpleCurve::SetKeys(const TArray<FSimpleCurveKey>& NewKeys)
{
	TArray<FSimpleCurveKey> Sorted = NewKeys;
	Sorted.StableSort([](const FSimpleCurveKey& A, const FSimpleCurveKey& B) { return A.Time < B.Time; });
	Reset();
	Keys = MoveTemp(Sorted);
}
