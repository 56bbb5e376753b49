#pragma once

#include "Curves/CurveBase.h"

#include "CurveFloat.generated.h"

/** An asset that holds one curve. */
UCLASS(BlueprintType)
class ENGINEDATA_API UCurveFloat : public UCurveBase
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = Curves)
	float GetFloatValue(float InTime) const { return FloatCurve.Eval(InTime); }

	TArray<FRichCurveEditInfo> GetCurves() override { return {FRichCurveEditInfo(&FloatCurve)}; }
	bool operator==(const UCurveFloat& Other) const { return FloatCurve == Other.FloatCurve; }

	UPROPERTY()
	FRichCurve FloatCurve;

	/** Metadata only. */
	UPROPERTY()
	bool bIsEventCurve = false;
};

/** A curve as a property: that of an asset if one is set, and otherwise its own. */
USTRUCT(BlueprintType)
struct ENGINEDATA_API FRuntimeFloatCurve
{
	GENERATED_BODY()

	FRichCurve* GetRichCurve() { return ExternalCurve ? &ExternalCurve->FloatCurve : &EditorCurveData; }
	const FRichCurve* GetRichCurveConst() const
	{
		return ExternalCurve ? &ExternalCurve->FloatCurve : &EditorCurveData;
	}

	UPROPERTY()
	FRichCurve EditorCurveData;

	UPROPERTY(EditAnywhere, Category = RuntimeFloatCurve)
	TObjectPtr<UCurveFloat> ExternalCurve;
};
