#pragma once

#include "Curves/RichCurve.h"

#include "CurveBase.generated.h"

/** The base of an asset that holds one curve or several. */
UCLASS(Abstract)
class ENGINEDATA_API UCurveBase : public UObject
{
	GENERATED_BODY()

public:
	virtual TArray<FRichCurveEditInfo> GetCurves() { return {}; }

	/** Over the keys of all the curves. */
	UFUNCTION(BlueprintCallable, Category = Curves)
	void GetTimeRange(float& MinTime, float& MaxTime) const;

	UFUNCTION(BlueprintCallable, Category = Curves)
	void GetValueRange(float& MinValue, float& MaxValue) const;

	void ResetCurve();

	/**
	 * Replaces the keys. Each row is a time and then a value for each curve, and the first may be titles. Returns and
	 * logs the problems, and with any changes nothing.
	 */
	TArray<FString> CreateCurveFromCSVString(const FString& Text);
};
