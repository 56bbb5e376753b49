#include "Math/UnrealMath.h"
#include "Misc/DateTime.h"
#include "Serialization/Archive.h"

namespace
{
/** For a type that is numbers of one size and nothing else, so that its memory is its members in order. */
template <class T>
FArchive& SerializePacked(FArchive& Archive, T& Value)
{
	static_assert(std::is_trivially_copyable_v<T>);
	Archive.Serialize(&Value, sizeof(T));
	return Archive;
}

template <class T>
FArchive& SerializeTransform(FArchive& Archive, UE::Math::TTransform<T>& Value)
{
	UE::Math::TQuat<T> Rotation = Value.GetRotation();
	UE::Math::TVector<T> Translation = Value.GetTranslation();
	UE::Math::TVector<T> Scale = Value.GetScale3D();
	Archive << Rotation << Translation << Scale;
	if (Archive.IsLoading())
	{
		Value = UE::Math::TTransform<T>(Rotation, Translation, Scale);
	}
	return Archive;
}
}

FArchive& operator<<(FArchive& Archive, bool& bValue)
{
	uint8 Byte = !Archive.IsLoading() && bValue;
	Archive << Byte;
	if (Byte > 1)
	{
		Archive.SetError(FString::Printf("%d is not a bool", Byte));
	}
	if (Archive.IsLoading())
	{
		bValue = Byte == 1;
	}
	return Archive;
}

FArchive& operator<<(FArchive& Archive, FString& Value)
{
	if (!Archive.IsLoading())
	{
		int32 Count = Value.Len();
		Archive.SerializeCount(Count);
		Archive.Serialize(Value.begin(), Count);
		return Archive;
	}

	TArray<TCHAR>& Bytes = Value.GetCharArray();
	ZConstruct::Detail::LoadPlainElements(Archive, Bytes);
	if (!Bytes.IsEmpty())
	{
		Bytes.Add('\0');
	}
	return Archive;
}

FArchive& operator<<(FArchive& Archive, FDateTime& Value)
{
	SerializePacked(Archive, Value);
	if (Archive.IsLoading() && (Value < FDateTime::MinValue() || Value > FDateTime::MaxValue()))
	{
		Archive.SetError(FString::Printf("%lld ticks is not a date", Value.GetTicks()));
		Value = FDateTime();
	}
	return Archive;
}

#define ZC_PACKED_SERIALIZER(Type) \
	FArchive& operator<<(FArchive& Archive, Type& Value) \
	{ \
		return SerializePacked(Archive, Value); \
	}

#define ZC_MATH_SERIALIZERS(T) \
	ZC_PACKED_SERIALIZER(UE::Math::TBoxSphereBounds<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TMatrix<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TPlane<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TQuat<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TRotator<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TSphere<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TVector<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TVector2<T>) \
	ZC_PACKED_SERIALIZER(UE::Math::TVector4<T>) \
	FArchive& operator<<(FArchive& Archive, UE::Math::TTransform<T>& Value) \
	{ \
		return SerializeTransform(Archive, Value); \
	} \
	FArchive& operator<<(FArchive& Archive, UE::Math::TBox<T>& Value) \
	{ \
		return Archive << Value.Min << Value.Max << Value.IsValid; \
	} \
	FArchive& operator<<(FArchive& Archive, UE::Math::TBox2<T>& Value) \
	{ \
		return Archive << Value.Min << Value.Max << Value.bIsValid; \
	}

ZC_PACKED_SERIALIZER(FColor)
ZC_PACKED_SERIALIZER(FGuid)
ZC_PACKED_SERIALIZER(FIntPoint)
ZC_PACKED_SERIALIZER(FIntRect)
ZC_PACKED_SERIALIZER(FIntVector)
ZC_PACKED_SERIALIZER(FLinearColor)
ZC_PACKED_SERIALIZER(FRandomStream)
ZC_PACKED_SERIALIZER(FTimespan)
ZC_MATH_SERIALIZERS(float)
ZC_MATH_SERIALIZERS(double)
