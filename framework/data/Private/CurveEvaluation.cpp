#include "Curves/RichCurve.h"

#include <cmath>

static double CubicBezierAt(double A, double B, double C, double D, double Alpha)
{
	const double Rest = 1 - Alpha;
	return Rest * Rest * (Rest * A + 3 * Alpha * B) + Alpha * Alpha * (3 * Rest * C + Alpha * D);
}

/** How far in time a tangent's handle reaches. */
static double ReachOfTangent(bool bWeighted, double Tangent, double Weight, double Span)
{
	return bWeighted ? FMath::Clamp(Weight / std::hypot(1.0, Tangent), 0.0, Span) : Span / 3;
}

static double EvalBetweenKeys(const FRichCurveKey& From, const FRichCurveKey& To, double Time)
{
	const double Span = static_cast<double>(To.Time) - From.Time;
	if (Span <= 0 || From.InterpMode == RCIM_Constant || From.InterpMode == RCIM_None)
	{
		return From.Value;
	}
	double Alpha = (Time - From.Time) / Span;
	if (From.InterpMode == RCIM_Linear)
	{
		return From.Value + Alpha * (static_cast<double>(To.Value) - From.Value);
	}

	const bool bLeaveWeighted = (From.TangentWeightMode.GetValue() & RCTWM_WeightedLeave) != 0;
	const bool bArriveWeighted = (To.TangentWeightMode.GetValue() & RCTWM_WeightedArrive) != 0;
	const double Leave = ReachOfTangent(bLeaveWeighted, From.LeaveTangent, From.LeaveTangentWeight, Span);
	const double Arrive = ReachOfTangent(bArriveWeighted, To.ArriveTangent, To.ArriveTangentWeight, Span);
	if (bLeaveWeighted || bArriveWeighted)
	{
		// Time is then a cubic too. It never falls, since both handles lie within the span.
		constexpr int32 Halvings = 40;
		double Low = 0;
		double High = 1;
		for (int32 Step = 0; Step < Halvings; ++Step)
		{
			Alpha = (Low + High) / 2;
			(CubicBezierAt(0, Leave, Span - Arrive, Span, Alpha) < Time - From.Time ? Low : High) = Alpha;
		}
	}
	return CubicBezierAt(
		From.Value, From.Value + Leave * From.LeaveTangent, To.Value - Arrive * To.ArriveTangent, To.Value, Alpha);
}

int32 FRealCurve::CountKeysUpTo(float Time) const
{
	int32 Low = 0;
	for (int32 High = GetNumKeys(); Low < High;)
	{
		const int32 Middle = Low + (High - Low) / 2;
		ReadKey(Middle).Time <= Time ? Low = Middle + 1 : High = Middle;
	}
	return Low;
}

void FRealCurve::RemapTimeValue(float& InOutTime, float& InOutValueOffset) const
{
	if (GetNumKeys() < 2)
	{
		return;
	}
	const FRichCurveKey First = ReadKey(0);
	const FRichCurveKey Last = ReadKey(GetNumKeys() - 1);
	const double Span = static_cast<double>(Last.Time) - First.Time;
	const bool bBefore = InOutTime < First.Time;
	const ERichCurveExtrapolation Mode = bBefore ? PreInfinityExtrap : PostInfinityExtrap;
	if (Span <= 0 || Mode > RCCE_Oscillate || !(bBefore || InOutTime > Last.Time))
	{
		return;
	}
	// A whole number of cycles out, the time belongs to the cycle nearer the keys.
	const double Cycles = bBefore ? std::floor((InOutTime - static_cast<double>(First.Time)) / Span)
								  : std::ceil((InOutTime - static_cast<double>(Last.Time)) / Span);
	const double Within = InOutTime - Cycles * Span - First.Time;
	const bool bBackwards = Mode == RCCE_Oscillate && std::fmod(Cycles, 2.0) != 0;
	InOutTime = static_cast<float>(bBackwards ? Last.Time - Within : First.Time + Within);
	InOutValueOffset += Mode == RCCE_CycleWithOffset ? static_cast<float>(Cycles * (Last.Value - First.Value)) : 0;
}

float FRealCurve::Eval(float Time, float Fallback) const
{
	const int32 Count = GetNumKeys();
	if (Count == 0)
	{
		return DefaultValue == MAX_flt ? Fallback : DefaultValue;
	}
	float Offset = 0;
	RemapTimeValue(Time, Offset);
	const int32 Next = CountKeysUpTo(Time);
	if (Next > 0 && Next < Count)
	{
		return Offset + static_cast<float>(EvalBetweenKeys(ReadKey(Next - 1), ReadKey(Next), Time));
	}

	const FRichCurveKey End = ReadKey(Next == 0 ? 0 : Count - 1);
	if (Count > 1 && (Next == 0 ? PreInfinityExtrap : PostInfinityExtrap) == RCCE_Linear)
	{
		if (const FRichCurveKey Inner = ReadKey(Next == 0 ? 1 : Count - 2); Inner.Time != End.Time)
		{
			Offset += (Time - End.Time) * (Inner.Value - End.Value) / (Inner.Time - End.Time);
		}
	}
	return Offset + End.Value;
}

void FRichCurve::AutoSetTangents(float Tension)
{
	for (int32 Index = 0; Index < Keys.Num(); ++Index)
	{
		FRichCurveKey& Key = Keys[Index];
		if (Key.InterpMode != RCIM_Cubic || (Key.TangentMode != RCTM_Auto && Key.TangentMode != RCTM_SmartAuto))
		{
			continue;
		}
		float Tangent = 0;
		if (Index > 0 && Index + 1 < Keys.Num())
		{
			const auto Slope = [](const FRichCurveKey& From, const FRichCurveKey& To)
			{ return (To.Value - From.Value) / FMath::Max(To.Time - From.Time, UE_KINDA_SMALL_NUMBER); };
			Tangent = (1 - Tension) * Slope(Keys[Index - 1], Keys[Index + 1]);
			if (Key.TangentMode == RCTM_SmartAuto)
			{
				// A cubic stays between its ends while no tangent is over three times as steep as the line between
				// them.
				const float In = Slope(Keys[Index - 1], Key);
				const float Out = Slope(Key, Keys[Index + 1]);
				const float Limit = In * Out > 0 ? 3 * FMath::Min(FMath::Abs(In), FMath::Abs(Out)) : 0;
				Tangent = FMath::Clamp(Tangent, -Limit, Limit);
			}
		}
		Key.ArriveTangent = Key.LeaveTangent = Tangent;
	}
}
