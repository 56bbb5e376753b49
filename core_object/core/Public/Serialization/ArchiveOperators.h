#pragma once

// Part of Serialization/Archive.h: operator<< for the core types. Numbers are little-endian, at their own width.
#include "Containers/ContainersFwd.h"
#include "Math/MathFwd.h"
#include "Serialization/Archive.h"

struct FDateTime;
struct FTimespan;

template <class Enum>
class TEnumAsByte;

template <typename T>
struct TInterval;

static_assert(PLATFORM_LITTLE_ENDIAN, "archives store numbers as they lie in memory");

namespace ZConstruct::Detail
{
/** Every pattern of its bytes is a value, and is stored as it is. */
template <class T>
concept CStoredAsBytes =
	!std::is_const_v<T> && !std::is_same_v<T, bool> && (std::is_arithmetic_v<T> || std::is_enum_v<T>);

/** Loads a count and that many elements. Memory grows only as fast as real data arrives. */
template <class ElementType, class AddType>
void LoadElements(FArchive& Archive, AddType Add)
{
	int32 Count = 0;
	Archive.SerializeCount(Count);
	for (; Count > 0; --Count)
	{
		ElementType Element{};
		Archive << Element;
		if (Archive.IsError())
		{
			return;
		}
		Add(Element);
	}
}

template <class ContainerType>
void SaveElements(FArchive& Archive, ContainerType& Container)
{
	int32 Count = Container.Num();
	Archive.SerializeCount(Count);
	for (auto& Element : Container)
	{
		Archive << Element;
	}
}

/** Replaces the array with a count and that many elements, read in large steps. It is empty after an error. */
template <class T, class Allocator>
void LoadPlainElements(FArchive& Archive, TArray<T, Allocator>& Array)
{
	constexpr int32 StepCount = 1 << 22;
	int32 Count = 0;
	Archive.SerializeCount(Count, sizeof(T));
	Array.Reset();
	while (Array.Num() < Count && !Archive.IsError())
	{
		const int32 Step = Count - Array.Num() < StepCount ? Count - Array.Num() : StepCount;
		const int32 First = Array.AddZeroed(Step);
		Archive.Serialize(Array.GetData() + First, Step * static_cast<int64>(sizeof(T)));
	}
	if (Archive.IsError())
	{
		Array.Empty();
	}
}
}

template <ZConstruct::Detail::CStoredAsBytes T>
FORCEINLINE FArchive& operator<<(FArchive& Archive, T& Value)
{
	Archive.Serialize(&Value, sizeof(T));
	return Archive;
}

template <class Enum>
FArchive& operator<<(FArchive& Archive, TEnumAsByte<Enum>& Value)
{
	Archive.Serialize(&Value, 1);
	return Archive;
}

/** One byte, 0 or 1. */
CORE_API FArchive& operator<<(FArchive& Archive, bool& bValue);

/** A count, then that many bytes of UTF-8. */
CORE_API FArchive& operator<<(FArchive& Archive, FString& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FGuid& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FDateTime& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FTimespan& Value);

inline FArchive& operator<<(FArchive& Archive, FPackageFileVersion& Version)
{
	return Archive << Version.FileVersionUE4 << Version.FileVersionUE5;
}

template <class T, class Allocator>
FArchive& operator<<(FArchive& Archive, TArray<T, Allocator>& Array)
{
	if constexpr (std::is_arithmetic_v<T> && ZConstruct::Detail::CStoredAsBytes<T>)
	{
		if (Archive.IsLoading())
		{
			ZConstruct::Detail::LoadPlainElements(Archive, Array);
			return Archive;
		}
		int32 Count = Array.Num();
		Archive.SerializeCount(Count);
		Archive.Serialize(Array.GetData(), Count * static_cast<int64>(sizeof(T)));
	}
	else if (Archive.IsLoading())
	{
		Array.Reset();
		ZConstruct::Detail::LoadElements<T>(Archive, [&](T& Element) { Array.Add(MoveTemp(Element)); });
	}
	else
	{
		ZConstruct::Detail::SaveElements(Archive, Array);
	}
	return Archive;
}

template <class T, class KeyFuncs, class Allocator>
FArchive& operator<<(FArchive& Archive, TSet<T, KeyFuncs, Allocator>& Set)
{
	if (Archive.IsLoading())
	{
		Set.Reset();
		ZConstruct::Detail::LoadElements<T>(Archive, [&](T& Element) { Set.Add(MoveTemp(Element)); });
	}
	else
	{
		ZConstruct::Detail::SaveElements(Archive, Set);
	}
	return Archive;
}

template <class K, class V>
FArchive& operator<<(FArchive& Archive, TPair<K, V>& Pair)
{
	return Archive << Pair.Key << Pair.Value;
}

template <class K, class V, class Allocator, class KeyFuncs>
class TMapBase;

template <class K, class V, class Allocator, class KeyFuncs>
FArchive& operator<<(FArchive& Archive, TMapBase<K, V, Allocator, KeyFuncs>& Map)
{
	if (Archive.IsLoading())
	{
		Map.Reset();
		ZConstruct::Detail::LoadElements<TPair<K, V>>(
			Archive, [&](TPair<K, V>& Pair) { Map.Add(MoveTemp(Pair.Key), MoveTemp(Pair.Value)); });
	}
	else
	{
		ZConstruct::Detail::SaveElements(Archive, Map);
	}
	return Archive;
}

template <class T>
FArchive& operator<<(FArchive& Archive, TOptional<T>& Optional)
{
	bool bIsSet = Optional.IsSet();
	Archive << bIsSet;
	if (!bIsSet)
	{
		Optional.Reset();
		return Archive;
	}
	if (Archive.IsLoading())
	{
		Optional.Emplace();
	}
	return Archive << Optional.GetValue();
}

// The math types are stored member by member, in the order of their declaration.

template <typename T>
FArchive& operator<<(FArchive& Archive, TInterval<T>& Value)
{
	return Archive << Value.Min << Value.Max;
}

CORE_API FArchive& operator<<(FArchive& Archive, FColor& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FLinearColor& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FIntPoint& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FIntRect& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FIntVector& Value);
CORE_API FArchive& operator<<(FArchive& Archive, FRandomStream& Value);

#define ZC_DECLARE_MATH_SERIALIZER(Template) \
	CORE_API FArchive& operator<<(FArchive& Archive, UE::Math::Template<float>& Value); \
	CORE_API FArchive& operator<<(FArchive& Archive, UE::Math::Template<double>& Value);

ZC_DECLARE_MATH_SERIALIZER(TBox)
ZC_DECLARE_MATH_SERIALIZER(TBox2)
ZC_DECLARE_MATH_SERIALIZER(TBoxSphereBounds)
ZC_DECLARE_MATH_SERIALIZER(TMatrix)
ZC_DECLARE_MATH_SERIALIZER(TPlane)
ZC_DECLARE_MATH_SERIALIZER(TQuat)
ZC_DECLARE_MATH_SERIALIZER(TRotator)
ZC_DECLARE_MATH_SERIALIZER(TSphere)
ZC_DECLARE_MATH_SERIALIZER(TTransform)
ZC_DECLARE_MATH_SERIALIZER(TVector)
ZC_DECLARE_MATH_SERIALIZER(TVector2)
ZC_DECLARE_MATH_SERIALIZER(TVector4)

#undef ZC_DECLARE_MATH_SERIALIZER
