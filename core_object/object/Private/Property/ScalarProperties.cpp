#include "Property/PropertyAccess.h"

#include <cmath>
#include <limits>

using ZConstruct::Detail::VisitNumber;

FProperty::FValueTraits FBoolProperty::LinkInternal()
{
	// A one-bit field shares its byte, so it is never zeroed, copied or moved as bytes.
	const EPropertyFlags AsBytes = IsNativeBool() ? CPF_IsPlainOldData | CPF_ZeroConstructor : CPF_None;
	return {sizeof(bool), alignof(bool), AsBytes | CPF_NoDestructor | CPF_HasGetValueTypeHash, IsNativeBool()};
}

void FBoolProperty::InitializeInternal(void* Dest) const
{
	SetPropertyValue(Dest, false);
}

void FBoolProperty::CopyInternal(void* Dest, const void* Source) const
{
	SetPropertyValue(Dest, GetPropertyValue(Source));
}

bool FBoolProperty::IdenticalInternal(const void* A, const void* B, uint32) const
{
	return GetPropertyValue(A) == GetPropertyValue(B);
}

uint32 FBoolProperty::HashInternal(const void* Value) const
{
	return GetTypeHash(GetPropertyValue(Value));
}

UEnum* FNumericProperty::GetIntPropertyEnum() const
{
	const FByteProperty* Byte = CastField<FByteProperty>(this);
	return Byte ? Byte->Enum.Get() : nullptr;
}

int64 FNumericProperty::GetSignedIntPropertyValue(const void* Value) const
{
	checkf(IsInteger(), TEXT("%s is not an integer"), *GetFullName());
	return VisitNumber(*this, Value, [](auto Number) { return static_cast<int64>(Number); });
}

void FNumericProperty::SetIntPropertyValue(void* Dest, int64 Value) const
{
	checkf(IsInteger(), TEXT("%s is not an integer"), *GetFullName());
	VisitNumber(*this, Dest, [Value]<class T>(T& Number) { Number = static_cast<T>(Value); });
}

double FNumericProperty::GetFloatingPointPropertyValue(const void* Value) const
{
	return VisitNumber(*this, Value, [](auto Number) { return static_cast<double>(Number); });
}

void FNumericProperty::SetFloatingPointPropertyValue(void* Dest, double Value) const
{
	checkf(IsFloatingPoint(), TEXT("%s is not a floating-point number"), *GetFullName());
	VisitNumber(*this, Dest, [Value]<class T>(T& Number) { Number = static_cast<T>(Value); });
}

bool FNumericProperty::CanHoldExactly(long double Value) const
{
	if (!std::isfinite(Value))
	{
		return IsFloatingPoint();
	}
	const uint64 Unread = 0;
	return VisitNumber(*this, &Unread,
		[Value]<class T>(T&)
		{
			using FLimits = std::numeric_limits<T>;
			return Value >= FLimits::lowest() && Value <= FLimits::max() && static_cast<T>(Value) == Value;
		});
}

FString FNumericProperty::GetNumericPropertyValueToString(const void* Value) const
{
	FString Text;
	ExportTextItem_Direct(Text, Value);
	return Text;
}

template <class T>
static bool AreIdenticalFloats(T A, T B, uint32 PortFlags)
{
	if (PortFlags & PPF_KeyComparison)
	{
		return A == B;
	}
	return A == B ? std::signbit(A) == std::signbit(B) : std::isnan(A) && std::isnan(B);
}

bool FFloatProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	return AreIdenticalFloats(GetPropertyValue(A), GetPropertyValue(B), PortFlags);
}

bool FDoubleProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	return AreIdenticalFloats(GetPropertyValue(A), GetPropertyValue(B), PortFlags);
}

FEnumProperty::~FEnumProperty()
{
	delete UnderlyingProperty;
}

void FEnumProperty::AddCppProperty(FProperty* Underlying)
{
	checkf(!UnderlyingProperty, TEXT("%s has its underlying property already"), *GetPathName());
	UnderlyingProperty = CastFieldChecked<FNumericProperty>(Underlying);
	UnderlyingProperty->Owner = this;
}

FProperty::FValueTraits FEnumProperty::LinkInternal()
{
	checkf(Enum && UnderlyingProperty, TEXT("%s needs an enum and an underlying property"), *GetPathName());
	UnderlyingProperty->Link();
	return {UnderlyingProperty->ElementSize, UnderlyingProperty->GetMinAlignment(), CPF_ComputedFlags};
}

bool FEnumProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	return UnderlyingProperty->Identical(A, B, PortFlags);
}

uint32 FEnumProperty::HashInternal(const void* Value) const
{
	return UnderlyingProperty->GetValueTypeHash(Value);
}

bool FStrProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	return GetPropertyValue(A).Equals(
		GetPropertyValue(B), PortFlags & PPF_KeyComparison ? ESearchCase::IgnoreCase : ESearchCase::CaseSensitive);
}
