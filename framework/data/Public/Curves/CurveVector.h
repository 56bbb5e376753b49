#pragma once

#include "Curves/CurveBase.h"

#include "CurveVector.generated.h"

/** An asset that holds a curve for each of X, Y and Z. */
UCLASS(BlueprintType)
class ENGINEDATA_API UCurveVector : public UCurveBase
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = Curves)
	FVector GetVectorValue(float InTime) const
	{
		return {FloatCurves[0].Eval(InTime), FloatCurves[1].Eval(InTime), FloatCurves[2].Eval(InTime)};
	}

	TArray<FRichCurveEditInfo> GetCurves() override
	{
		return {{&FloatCurves[0], "X"}, {&FloatCurves[1], "Y"}, {&FloatCurves[2], "Z"}};
	}

	UPROPERTY()
	FRichCurve FloatCurves[3];
};

/** A vector curve as a property: the curves of an asset if one is set, and otherwise its own. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FRuntimeVectorCurve
{
	GENERATED_BODY()

	FVector GetValue(float InTime) const
	{
		const auto& FloatCurves = ExternalCurve ? ExternalCurve->FloatCurves : VectorCurves;
		return {FloatCurves[0].Eval(InTime), FloatCurves[1].Eval(InTime), FloatCurves[2].Eval(InTime)};
	}

	/** Null unless the index is below 3. */
	FRichCurve* GetRichCurve(int32 Index) { return const_cast<FRichCurve*>(GetRichCurveConst(Index)); }
	const FRichCurve* GetRichCurveConst(int32 Index) const
	{
		return Index < 0 || Index >= 3 ? nullptr
			: ExternalCurve            ? &ExternalCurve->FloatCurves[Index]
									   : &VectorCurves[Index];
	}

	UPROPERTY()
	FRichCurve VectorCurves[3];

	UPROPERTY(EditAnywhere, Category = Curves)
	TObjectPtr<UCurveVector> ExternalCurve;
};
