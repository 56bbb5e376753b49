#pragma once

#include "Curves/CurveBase.h"

#include "CurveLinearColor.generated.h"

/** An asset that holds a curve for each of R, G, B and A. With no keys, A is 1. */
UCLASS(BlueprintType)
class ENGINEDATA_API UCurveLinearColor : public UCurveBase
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = Curves)
	FLinearColor GetLinearColorValue(float InTime) const
	{
		return {FloatCurves[0].Eval(InTime), FloatCurves[1].Eval(InTime), FloatCurves[2].Eval(InTime),
			FloatCurves[3].Eval(InTime, 1)};
	}

	TArray<FRichCurveEditInfo> GetCurves() override
	{
		return {{&FloatCurves[0], "R"}, {&FloatCurves[1], "G"}, {&FloatCurves[2], "B"}, {&FloatCurves[3], "A"}};
	}

	UPROPERTY()
	FRichCurve FloatCurves[4];
};

/** A colour curve as a property: the curves of an asset if one is set, and otherwise its own. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FRuntimeCurveLinearColor
{
	GENERATED_BODY()

	FLinearColor GetLinearColorValue(float InTime) const
	{
		const auto& FloatCurves = ExternalCurve ? ExternalCurve->FloatCurves : ColorCurves;
		return {FloatCurves[0].Eval(InTime), FloatCurves[1].Eval(InTime), FloatCurves[2].Eval(InTime),
			FloatCurves[3].Eval(InTime, 1)};
	}

	/** Null unless the index is below 4. */
	FRichCurve* GetRichCurve(int32 Index) { return const_cast<FRichCurve*>(GetRichCurveConst(Index)); }
	const FRichCurve* GetRichCurveConst(int32 Index) const
	{
		return Index < 0 || Index >= 4 ? nullptr
			: ExternalCurve            ? &ExternalCurve->FloatCurves[Index]
									   : &ColorCurves[Index];
	}

	UPROPERTY()
	FRichCurve ColorCurves[4];

	UPROPERTY(EditAnywhere, Category = Curves)
	TObjectPtr<UCurveLinearColor> ExternalCurve;
};
