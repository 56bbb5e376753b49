#pragma once

#include "KismetMathTypes.generated.h"

/** The curves of UKismetMathLibrary::Ease. */
UENUM(BlueprintType)
namespace EEasingFunc
{
enum Type : int
{
	Linear,
	Step,
	SinusoidalIn,
	SinusoidalOut,
	SinusoidalInOut,
	EaseIn,
	EaseOut,
	EaseInOut,
	ExpoIn,
	ExpoOut,
	ExpoInOut,
	CircularIn,
	CircularOut,
	CircularInOut,
};
}
