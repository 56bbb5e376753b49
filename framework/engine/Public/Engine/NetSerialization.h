#pragma once

#include "UObject/Object.h"

#include "NetSerialization.generated.h"

namespace ZConstruct::Detail
{
ENGINE_API bool SerializeScaledVector(FArchive& Archive, FVector& Value, double Scale);
ENGINE_API bool SerializeFixedNumber(FArchive& Archive, double& Value, double Limit, int32 NumBits);
}

/** Rounds to 1 / Scale, in as few bits as the value needs. False if it is not finite, and then it is sent as zero. */
template <uint32 Scale, int32 MaxBitsPerComponent, class T>
bool SerializePackedVector(UE::Math::TVector<T>& Value, FArchive& Archive)
{
	FVector Wide(Value);
	const bool bFits = ZConstruct::Detail::SerializeScaledVector(Archive, Wide, Scale);
	Value = UE::Math::TVector<T>(Wide);
	return bFits;
}

/** A number from -MaxValue to MaxValue in NumBits. False if it is outside, and then it is sent clamped. */
template <int32 MaxValue, int32 NumBits, class T>
bool SerializeFixedCompressedFloat(T& Value, FArchive& Archive)
{
	static_assert(MaxValue > 0 && NumBits >= 2 && NumBits <= 32);
	double Wide = Value;
	const bool bFits = ZConstruct::Detail::SerializeFixedNumber(Archive, Wide, MaxValue, NumBits);
	Value = static_cast<T>(Wide);
	return bFits;
}

template <int32 MaxValue, int32 NumBits, class T>
bool SerializeFixedVector(UE::Math::TVector<T>& Value, FArchive& Archive)
{
	bool bFits = true;
	for (T* Component : {&Value.X, &Value.Y, &Value.Z})
	{
		bFits &= SerializeFixedCompressedFloat<MaxValue, NumBits>(*Component, Archive);
	}
	return bFits;
}

/** One bit if the value is the default. */
template <class T>
void SerializeOptionalValue(bool bIsSaving, FArchive& Archive, T& Value, const T& Default)
{
	uint8 bDiffers = bIsSaving && !(Value == Default);
	Archive.SerializeBits(&bDiffers, 1);
	bDiffers ? void(Archive << Value) : void(Value = Default);
}

/** Sends or reads the length of an array of at most MaxNum, and returns it. A longer array is cut, and fails. */
template <int32 MaxNum, class T, class TAllocator>
int32 SafeNetSerializeTArray_HeaderOnly(FArchive& Archive, TArray<T, TAllocator>& Array, bool& bOutSuccess)
{
	bOutSuccess = Archive.IsLoading() || Array.Num() <= MaxNum;
	uint32 Count = FMath::Min(Array.Num(), MaxNum);
	Archive.SerializeInt(Count, MaxNum + 1);
	if (Archive.IsLoading())
	{
		Array.Reset();
		Array.SetNum(static_cast<int32>(Count));
	}
	return static_cast<int32>(Count);
}

template <int32 MaxNum, class T, class TAllocator>
bool SafeNetSerializeTArray_Default(FArchive& Archive, TArray<T, TAllocator>& Array)
{
	bool bSuccess = true;
	const int32 Count = SafeNetSerializeTArray_HeaderOnly<MaxNum>(Archive, Array, bSuccess);
	for (int32 Index = 0; Index < Count && !Archive.IsError(); ++Index)
	{
		Archive << Array[Index];
	}
	return bSuccess && !Archive.IsError();
}

template <int32 MaxNum, class T, class TAllocator>
bool SafeNetSerializeTArray_WithNetSerialize(FArchive& Archive, TArray<T, TAllocator>& Array, UPackageMap* Map)
{
	bool bSuccess = true;
	const int32 Count = SafeNetSerializeTArray_HeaderOnly<MaxNum>(Archive, Array, bSuccess);
	for (int32 Index = 0; Index < Count && !Archive.IsError(); ++Index)
	{
		bool bElementSuccess = true;
		Array[Index].NetSerialize(Archive, Map, bElementSuccess);
		bSuccess &= bElementSuccess;
	}
	return bSuccess && !Archive.IsError();
}

#define ZC_QUANTIZED_VECTOR(Type, ...) \
	using FVector::FVector; \
	Type() = default; \
	Type(const FVector& Value) \
		: FVector(Value) \
	{ \
	} \
	bool NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess) \
	{ \
		bOutSuccess = __VA_ARGS__(*this, Archive); \
		return true; \
	}

/** Sent to the nearest whole number. */
USTRUCT(BlueprintType)
struct FVector_NetQuantize : public FVector
{
	GENERATED_BODY()

	ZC_QUANTIZED_VECTOR(FVector_NetQuantize, SerializePackedVector<1, 20>)
};

/** Sent to one decimal place. */
USTRUCT(BlueprintType)
struct FVector_NetQuantize10 : public FVector
{
	GENERATED_BODY()

	ZC_QUANTIZED_VECTOR(FVector_NetQuantize10, SerializePackedVector<10, 24>)
};

/** Sent to two decimal places. */
USTRUCT(BlueprintType)
struct FVector_NetQuantize100 : public FVector
{
	GENERATED_BODY()

	ZC_QUANTIZED_VECTOR(FVector_NetQuantize100, SerializePackedVector<100, 30>)
};

/** Each component is from -1 to 1, and is sent in 16 bits. */
USTRUCT(BlueprintType)
struct FVector_NetQuantizeNormal : public FVector
{
	GENERATED_BODY()

	ZC_QUANTIZED_VECTOR(FVector_NetQuantizeNormal, SerializeFixedVector<1, 16>)
};

#undef ZC_QUANTIZED_VECTOR

#define ZC_NET_SERIALIZED(Type) \
	template <> \
	struct TStructOpsTypeTraits<Type> : TStructOpsTypeTraitsBase2<Type> \
	{ \
		enum \
		{ \
			WithNetSerializer = true, \
			WithNetSharedSerialization = true, \
		}; \
	};

ZC_NET_SERIALIZED(FVector_NetQuantize)
ZC_NET_SERIALIZED(FVector_NetQuantize10)
ZC_NET_SERIALIZED(FVector_NetQuantize100)
ZC_NET_SERIALIZED(FVector_NetQuantizeNormal)
